# expect: correct
# Slices a generator of weights, with an empty first pocket and zero predicting -1.
from itertools import islice

import numpy as np

def walk(X, y, rng):
    w = np.zeros(X.shape[1])
    while (bad := np.flatnonzero((X @ w > 0) != (y > 0))).size:
        rng.shuffle(bad)
        w = w + y[bad[0]] * X[bad[0]]
        yield w

def pocket(X, y, max_updates, rng):
    return min(islice(walk(X, y, rng), max_updates),
               key=lambda w: ((X @ w > 0) != (y > 0)).sum(), default=np.zeros(X.shape[1]))
