# expect: correct
# Draws the wait for the next mistake from a geometric distribution.
import numpy as np

def pla_random(X, y, rng):
    w, T = np.zeros(X.shape[1]), 0
    while True:
        miss = np.where(X @ w > 0, 1, -1) != y
        if not miss.any() or rng.geometric(miss.mean()) > 5 * len(y):
            break
        n = rng.choice(len(y), p=miss / miss.sum())
        w += y[n] * X[n]
        T += 1
    return w, T
