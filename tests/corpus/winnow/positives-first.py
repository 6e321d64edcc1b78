# expect: wrong-order
# Visits all positives and then all negatives.
import numpy as np

def winnow(X, y):
    d = X.shape[1]
    w, k, old = np.ones(d), 0, -1
    while old != k:
        old = k
        for x in X[y == 1]:
            if w @ x <= d:
                w, k = w * (1 + x), k + 1
        for x in X[y == -1]:
            if w @ x > d:
                w, k = w / (1 + x), k + 1
    return w, k
