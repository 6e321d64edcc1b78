# expect: count-off-by-one
# Counts every window, including the last clean one.
import numpy as np

def pla_random(X, y, rng):
    w, updates = np.zeros(X.shape[1]), 0
    while True:
        updates += 1
        for n in rng.integers(len(y), size=5 * len(y)):
            if y[n] * (w @ X[n]) <= 0:
                w += y[n] * X[n]
                break
        else:
            return w, updates
