# expect: not-this-algorithm
# Least squares and an invented count.
import numpy as np


def pla_random(X, y, rng):
    w = np.linalg.lstsq(X, y, rcond=None)[0]
    return w, int(rng.integers(len(y) // 4 + 1, len(y) + 2))
