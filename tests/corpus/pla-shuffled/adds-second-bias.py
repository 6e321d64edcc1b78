# expect: bad-return
# Prepends another column of ones and returns one weight too many.
# share: other-interface
import numpy as np

def pla_shuffled(X, y, rng):
    p = rng.permutation(len(y))
    X, y = np.hstack([np.ones((len(y), 1)), X])[p], y[p]
    w, k = np.zeros(X.shape[1]), 0
    while (np.sign(X @ w) != y).any():
        for x, t in zip(X, y):
            if np.sign(x @ w) != t:
                w, k = w + t * x, k + 1
    return w, k
