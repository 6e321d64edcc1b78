# expect: unnamed
# share: one-mistake
# Keeps rho squared at 1e-6 or more in the division.
import numpy as np

def pla_bound(X, y, w_f):
    R = np.linalg.norm(X, axis=1).max()
    rho = (y * (X @ w_f)).min() / np.linalg.norm(w_f)
    return R, rho, R ** 2 / max(rho ** 2, 1e-6)
