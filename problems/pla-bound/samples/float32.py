# expect: correct
import numpy as np


def pla_bound(X, y, w_f):
    X, y, w_f = (a.astype(np.float32) for a in (X, y, w_f))
    w_f /= np.linalg.norm(w_f)
    R = np.linalg.norm(X, axis=1).max()
    rho = np.min(y * (X @ w_f)) / np.linalg.norm(w_f)
    return R, rho, R**2 / rho**2
