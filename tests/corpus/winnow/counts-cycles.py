# expect: counts-passes
# Adds one per cycle.
import numpy as np

def winnow(X, y):
    w, updates, dirty = np.ones(X.shape[1]), 0, True
    while dirty:
        dirty = False
        updates += 1
        for i, row in enumerate(X):
            if np.sign(row @ w - w.size) != y[i]:
                w[row == 1] *= 2 if y[i] > 0 else 0.5
                dirty = True
    return w, updates
