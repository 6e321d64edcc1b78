# expect: correct
# The first mistake of a fresh shuffle at every step; column w.
import numpy as np


def pocket(X, y, max_updates, rng):
    Y = y.reshape(-1, 1)
    w = np.zeros((X.shape[1], 1))
    best, low = w.copy(), len(y) + 1
    for t in range(max_updates):
        miss = (np.sign(X @ w) != Y).ravel()
        for n in rng.permutation(len(y)):
            if miss[n]:
                w += Y[n] * X[n:n + 1].T
                break
        else:
            break
        e = (np.sign(X @ w) != Y).sum()
        if e < low:
            best, low = w.copy(), e
    return best
