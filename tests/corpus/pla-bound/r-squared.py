# expect: radius-squared
# Returns R squared as R.
import numpy as np


def pla_bound(X, y, w_f):
    R = (X ** 2).sum(1).max()
    rho = (y * (X @ w_f)).min() / np.linalg.norm(w_f)
    return R, rho, R / rho ** 2
