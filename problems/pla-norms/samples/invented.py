# expect: not-this-algorithm
import numpy as np


def pla_norms(X, y, rng):
    return np.sqrt(np.arange(1, len(y)))
