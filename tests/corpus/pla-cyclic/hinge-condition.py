# expect: updates-when-correct
# Updates whenever the margin is below 1.
import numpy as np

def pla_cyclic(X, y):
    Z = y[:, None] * X
    w, u = np.zeros(Z.shape[1]), 0
    while (Z @ w < 1).any():
        for z in Z:
            if z @ w < 1:
                w += z
                u += 1
    return w, u
