# expect: correct
# Uses abs instead of y, which is the same for a separator.
import numpy as np


def pla_bound(X, y, w_f):
    R = np.sqrt(np.einsum("ij,ij->i", X, X).max())
    rho = np.abs(X @ (w_f / np.linalg.norm(w_f))).min()
    return R, rho, (R / rho) ** 2
