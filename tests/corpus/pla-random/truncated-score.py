# expect: updates-when-correct
# int() truncates scores inside (-1, 1) to zero, so they look like mistakes.
import numpy as np

def pla_random(X, y, rng):
    w, ok, n_up = np.zeros(X.shape[1]), 0, 0
    while ok < 5 * len(y):
        i = rng.integers(len(y))
        if np.sign(int(w @ X[i])) != y[i]:
            w += y[i] * X[i]
            ok, n_up = 0, n_up + 1
        else:
            ok += 1
    return w, n_up
