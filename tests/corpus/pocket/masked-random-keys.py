# expect: correct
# Picks the mistake with the largest random key and compares at the top of the loop.
import numpy as np

def pocket(X, y, max_updates, rng):
    w = np.zeros(X.shape[1])
    top = -1
    for t in range(max_updates + 1):
        right = y * (X @ w) > 0
        if right.mean() > top:
            top, keep = right.mean(), tuple(w)
        if right.all() or t == max_updates:
            return np.array(keep)
        n = np.argmax(np.where(right, -1, rng.random(len(y))))
        w += y[n] * X[n]
