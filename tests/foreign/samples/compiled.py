# problem: pla-cyclic
# wrong: streak-not-reset | n += 1; ok = 0 | n += 1
import numpy as np
from numba import njit
@njit
def pla(X, y):
    w = np.zeros(X.shape[1]); n = 0; i = 0; ok = 0
    while ok < len(y):
        if y[i]*(w@X[i]) <= 0:
            w += y[i]*X[i]; n += 1; ok = 0
        else: ok += 1
        i = (i+1) % len(y)
    return n, w
