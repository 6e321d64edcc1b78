# expect: correct
# Stops when a pass leaves w as it was; on separable data the updates cannot cancel.
import numpy as np


def pla_cyclic(X, y):
    w = np.zeros(X.shape[1])
    k = 0
    while True:
        old = w.copy()
        for n in range(len(y)):
            if y[n] * (w @ X[n]) <= 0:
                w += y[n] * X[n]
                k += 1
        if np.array_equal(old, w):
            return w, k
