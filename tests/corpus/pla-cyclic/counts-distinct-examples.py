# expect: uncounted-update
# Counts the examples that were ever corrected, not the corrections.
import numpy as np

def pla_cyclic(X, y):
    w, fixed = np.zeros(X.shape[1]), set()
    while (np.sign(X @ w) != y).any():
        for i, x in enumerate(X):
            if np.sign(x @ w) != y[i]:
                w += y[i] * x
                fixed.add(i)
    return w, len(fixed)
