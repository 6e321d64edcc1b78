# expect: restarts-scan
# Returns to the first example after each update.
import numpy as np

def winnow(X, y):
    w = np.ones(X.shape[1])
    i = updates = 0
    while i < len(X):
        if (w @ X[i] > len(w)) == (y[i] == 1):
            i += 1
        else:
            w[X[i] == 1] *= 2 if y[i] == 1 else 0.5
            updates += 1
            i = 0
    return w, updates
