import numpy as np
def pla_cyclic(X, y):
    w = np.zeros(X.shape[1]); n = 1
    while (y * (X @ w) <= 0).any():
        for x, label in zip(X, y):
            if label * (w @ x) <= 0:
                w = w + label * x; n += 1
    return w, n
