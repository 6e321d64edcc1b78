# expect: wrong-patience, hard-coded-shape
# The streak is 500 whatever N.
import numpy as np


def pla_random(X, y, rng):
    w = np.zeros(X.shape[1])
    t = ok = 0
    while ok < 500:
        i = np.random.randint(len(y))
        if (1 if X[i] @ w > 0 else -1) != y[i]:
            w += y[i] * X[i]
            t += 1
            ok = 0
        else:
            ok += 1
    return w, t
