# expect: scaled-update
# (y - prediction) doubles each step.
import numpy as np


def pla_cyclic(X, y):
    w, total = np.zeros(X.shape[1]), 0
    while True:
        miss = 0
        for x, t in zip(X, y):
            e = t - (1 if x @ w >= 0 else -1)
            w += e * x
            miss += e != 0
        total += miss
        if not miss:
            return w, total
