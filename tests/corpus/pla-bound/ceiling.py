# expect: rounded-bound
# Rounds the bound up.
import numpy as np
import math

def pla_bound(X, y, w_f):
    R = float(np.linalg.norm(X, axis=1).max())
    rho = float((y * (X @ w_f)).min() / np.linalg.norm(w_f))
    return R, rho, math.ceil(R ** 2 / rho ** 2)
