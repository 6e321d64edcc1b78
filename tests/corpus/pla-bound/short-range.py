# expect: skips-examples
# Leaves out the last row.
import numpy as np


def pla_bound(X, y, w_f):
    rows = range(0, len(y) - 1)
    R = max(np.linalg.norm(X[i]) for i in rows)
    rho = min(y[i] * (X[i] @ w_f) for i in rows) / np.linalg.norm(w_f)
    return R, rho, R ** 2 / rho ** 2
