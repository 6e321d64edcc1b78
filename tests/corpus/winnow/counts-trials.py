# expect: counts-visits
# Counts every example that it looks at.
import numpy as np

def winnow(X, y):
    N, d = X.shape
    w, trials, ok = np.ones(d), 0, 0
    while ok < N:
        x, t = X[trials % N], y[trials % N]
        trials, ok = trials + 1, ok + 1
        if (w @ x > d) != (t > 0):
            w[x > 0] *= 2.0 ** t
            ok = 0
    return w, trials
