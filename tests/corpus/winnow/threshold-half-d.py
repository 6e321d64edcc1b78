# expect: wrong-threshold
# Uses d/2 as the threshold.
import numpy as np

def winnow(X, y):
    theta = X.shape[1] / 2
    w, k = np.ones(X.shape[1]), 0
    while np.any((X @ w > theta) != (y > 0)):
        for i in range(len(y)):
            if (X[i] @ w > theta) != (y[i] > 0):
                w[X[i] != 0] *= 2.0 ** y[i]
                k += 1
    return w, k
