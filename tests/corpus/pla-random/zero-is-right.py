# expect: never-starts
# A zero margin counts as correct, so w stays zero.
import numpy as np

def pla_random(X, y, rng):
    w, hits, updates = np.zeros(X.shape[1]), 0, 0
    while hits < 5 * len(y):
        n = rng.integers(len(y))
        if y[n] * np.dot(w, X[n]) >= 0:
            hits += 1
        else:
            w, hits, updates = w + y[n] * X[n], 0, updates + 1
    return w, updates
