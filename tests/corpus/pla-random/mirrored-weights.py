# expect: wrong-update-sign
# Both the update and the test are flipped, so it returns minus w.
import numpy as np

def pla_random(X, y, rng):
    w, calm, k = np.zeros(X.shape[1]), 0, 0
    while calm < 5 * len(y):
        i = rng.integers(len(y))
        calm += 1
        if y[i] * (w @ X[i]) >= 0:
            w -= y[i] * X[i]
            calm, k = 0, k + 1
    return w, k
