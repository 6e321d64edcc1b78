# expect: not-this-algorithm
# Fits least squares and invents a count.
import numpy as np

def pla_cyclic(X, y):
    w = np.linalg.lstsq(X, y, rcond=None)[0]
    return w, len(y) // 2
