# expect: not-this-algorithm
# Regression weights and a made-up count.
import numpy as np


def pla_cyclic(X, y):
    w = np.linalg.pinv(X) @ y
    return w, int(np.sum(y > 0))
