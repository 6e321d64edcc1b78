# expect: correct
# Draws 5N picks at once, uses the first mistake and discards the rest.
import numpy as np


def pla_random(X, y, rng):
    N = len(y)
    w, t = np.zeros(X.shape[1]), 0
    while True:
        picks = rng.integers(N, size=5 * N)
        bad = picks[(y * (X @ w) <= 0)[picks]]
        if len(bad) == 0:
            return w, t
        w += y[bad[0]] * X[bad[0]]
        t += 1
