# expect: stops-early
# Makes 5N picks in all.
import numpy as np

def pla_random(X, y, rng):
    w, updates = np.zeros(X.shape[1]), 0
    for n in rng.integers(len(y), size=5 * len(y)):
        if np.sign(w @ X[n]) != y[n]:
            w += y[n] * X[n]
            updates += 1
    return w, updates
