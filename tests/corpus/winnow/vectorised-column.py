# expect: correct
# Jumps to the next mistake and keeps a column of weights.
import numpy as np

def winnow(X, y):
    d = X.shape[1]
    W, pos, u = np.ones((d, 1)), 0, 0
    while (bad := np.flatnonzero(np.sign((X @ W)[:, 0] - d) != y)).size:
        later = bad[bad >= pos]
        n = later[0] if later.size else bad[0]
        W[X[n] == 1] *= 2.0 ** y[n]
        pos, u = n + 1, u + 1
    return W, u
