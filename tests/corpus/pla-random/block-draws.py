# expect: correct
# Draws 5N picks at a time, and drops the rest of a block after a mistake.
import numpy as np


def pla_random(X, y, rng):
    N = len(y)
    w = np.zeros(X.shape[1])
    t = 0
    while True:
        picks = rng.integers(N, size=5 * N)
        bad = picks[y[picks] * (X[picks] @ w) <= 0]
        if not len(bad):
            return w, t
        w += y[bad[0]] * X[bad[0]]
        t += 1
