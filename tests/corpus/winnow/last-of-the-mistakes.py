# expect: picks-last-mistake
# Corrects the last mistake in the data each time.
import numpy as np

def winnow(X, y):
    w, t = np.ones(X.shape[1]), 0
    while len(bad := np.where((X @ w >= len(w)) != (y > 0))[0]):
        w = w * np.exp2(y[bad[-1]] * X[bad[-1]])
        t += 1
    return w, t
