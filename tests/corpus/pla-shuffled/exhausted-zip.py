# expect: stops-early
# The zip iterator is empty after the first pass.
import numpy as np


def pla_shuffled(X, y, rng):
    p = rng.permutation(len(y))
    samples = zip(X[p], y[p])
    w = np.zeros(X.shape[1])
    updates = 0
    while True:
        mistakes = 0
        for x, t in samples:
            if t * (w @ x) <= 0:
                w += t * x
                mistakes += 1
        updates += mistakes
        if not mistakes:
            return w, updates
