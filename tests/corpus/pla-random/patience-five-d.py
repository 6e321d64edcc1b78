# expect: wrong-patience
# Takes the number of columns for N.
import numpy as np

def pla_random(X, y, rng):
    N = len(X[0])
    w, streak, cnt = np.zeros(N), 0, 0
    while streak < 5 * N:
        k = rng.integers(len(X))
        streak += 1
        if np.sign(w @ X[k]) != y[k]:
            w, streak, cnt = w + y[k] * X[k], 0, cnt + 1
    return w, cnt
