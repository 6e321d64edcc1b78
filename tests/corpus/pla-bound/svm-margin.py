# expect: bias-left-out
# Leaves the bias out of the length of w_f.
import numpy as np


def pla_bound(X, y, w_f):
    b, w = w_f[0], w_f[1:]
    R = np.linalg.norm(X, axis=1).max()
    rho = np.min(y * (X[:, 1:] @ w + b * X[:, 0])) / np.linalg.norm(w)
    return R, rho, (R / rho) ** 2
