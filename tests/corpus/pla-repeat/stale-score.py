# expect: never-halts, updates-when-correct
# share: one-mistake
# The inner loop never recomputes the score.
import numpy as np


def pla_repeat(X, y, rng):
    w = np.zeros(X.shape[1])
    t = ok = 0
    while ok < 5 * len(y):
        n = rng.integers(len(y))
        score = w @ X[n]
        ok += 1
        while y[n] * score <= 0:
            w += y[n] * X[n]
            t, ok = t + 1, 0
    return w, t
