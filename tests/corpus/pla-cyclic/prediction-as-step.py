# expect: wrong-update-sign, never-halts
# Adds the prediction times x.
import numpy as np


def pla_cyclic(X, y):
    w, c = np.zeros(X.shape[1]), 0
    while True:
        old = c
        for x, t in zip(X, y):
            p = 1 if x @ w > 0 else -1
            if p != t:
                w += p * x
                c += 1
        if old == c:
            return w, c
