# expect: wrong-radius
# Takes lengths of columns.
import numpy as np


def pla_bound(X, y, w_f):
    R = np.linalg.norm(X, axis=0).max()
    rho = np.min(y * X.dot(w_f) / np.linalg.norm(w_f))
    return R, rho, R * R / (rho * rho)
