# expect: correct
# float32; multiplies the labels into the rows first.
import numpy as np


def pla_cyclic(X, y):
    Z = (X * y[:, None]).astype(np.float32)
    w = np.zeros(Z.shape[1], np.float32)
    k = 0
    while any(z @ w <= 0 for z in Z):
        for z in Z:
            if z @ w <= 0:
                w += z
                k += 1
    return w, k
