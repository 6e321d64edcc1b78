# expect: margin-not-normalised
# The margin is not normalised.
import numpy as np


def pla_bound(X, y, w_f):
    R = max(np.linalg.norm(x) for x in X)
    rho = min(y * (X @ w_f))
    return R, rho, R ** 2 / rho ** 2
