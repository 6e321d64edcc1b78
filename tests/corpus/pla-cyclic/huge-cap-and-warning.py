# expect: correct
# Has a cap of a billion passes and always emits a warning.
import warnings

import numpy as np

def pla_cyclic(X, y, max_epochs=10**9):
    warnings.warn("assuming that the data is separable")
    w = np.full(X.shape[1], 0.0)
    k = 0
    for epoch in range(max_epochs):
        errors = 0
        for j, x in enumerate(X):
            if (np.inner(w, x) > 0) != (y[j] > 0):
                w += x if y[j] > 0 else -x
                errors += 1
        k += errors
        if not errors:
            break
    return w, k
