# expect: wrong-patience
# Ignores the streak and goes on until no mistake is left.
import numpy as np

def pla_random(X, y, rng):
    w, updates = np.zeros(X.shape[1]), 0
    while len(bad := np.where(np.sign(X @ w) != y)[0]):
        n = rng.choice(bad)
        w += y[n] * X[n]
        updates += 1
    return w, updates
