# expect: scaled-update
# (y - prediction) is 2y.
import numpy as np


def pla_cyclic(X, y):
    w = np.zeros(X.shape[1])
    log = []
    while True:
        seen = len(log)
        for i, x in enumerate(X):
            e = y[i] - (1 if x @ w >= 0 else -1)
            if e:
                w += e * x
                log.append(i)
        if len(log) == seen:
            return w, len(log)
