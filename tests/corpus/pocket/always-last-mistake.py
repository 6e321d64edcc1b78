# expect: picks-last-mistake
# Its error counter also hands back the last mistake, which it corrects.
import numpy as np

def scan(w, X, y):
    count, where = 0, None
    for i in range(len(y)):
        if y[i] * (w @ X[i]) <= 0:
            count, where = count + 1, i
    return count, where

def pocket(X, y, max_updates, rng):
    w = best = np.zeros(X.shape[1])
    low, i = scan(w, X, y)
    for _ in range(max_updates):
        if i is None:
            break
        w = w + y[i] * X[i]
        e, i = scan(w, X, y)
        if e < low:
            best, low = w, e
    return best
