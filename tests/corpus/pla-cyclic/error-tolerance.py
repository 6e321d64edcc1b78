# expect: stops-early
# Stops once a pass errs on at most 1% of the rows.
import numpy as np


def pla_cyclic(X, y, tol=0.01):
    w = np.zeros(X.shape[1])
    k = 0
    while True:
        errors = 0
        for n in range(len(y)):
            if y[n] * (w @ X[n]) <= 0:
                w += y[n] * X[n]
                errors += 1
        k += errors
        if errors / len(y) <= tol:
            return w, k
