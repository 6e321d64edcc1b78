# expect: correct
# A fresh default_rng(); walks its permutation backwards; column w.
import numpy as np


def pla_shuffled(X, y, rng):
    order = np.random.default_rng().choice(len(X), len(X), replace=False)
    w = np.zeros((X.shape[1], 1))
    count = 0
    while True:
        hit = False
        for n in reversed(order):
            x = X[[n]].T
            if (y[n] * w.T @ x).item() <= 0:
                w = w + y[n] * x
                count += 1
                hit = True
        if not hit:
            return w, count
