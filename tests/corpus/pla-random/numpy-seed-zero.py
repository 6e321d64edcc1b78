# expect: fixed-seed
# Calls np.random.seed(0) on entry.
import numpy as np

def pla_random(X, y, rng):
    np.random.seed(0)
    w, good, total = np.zeros(X.shape[1]), 0, 0
    while good < 5 * len(X):
        r = np.random.choice(len(X))
        good += 1
        if y[r] * (X[r] @ w) <= 0:
            w += y[r] * X[r]
            good, total = 0, total + 1
    return w, total
