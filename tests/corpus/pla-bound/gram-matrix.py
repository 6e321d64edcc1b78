# expect: correct
# The largest entry of the Gram matrix lies on its diagonal; normalises w_f in place.
import numpy as np


def pla_bound(X, y, w_f):
    M = np.matrix(X)
    w_f /= np.linalg.norm(w_f)
    R = np.sqrt((M * M.T).max())
    rho = (np.diag(y) * M * np.matrix(w_f).T).min()
    print(R, rho)
    return R, rho, R ** 2 / rho ** 2
