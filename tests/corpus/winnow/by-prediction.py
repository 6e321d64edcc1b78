# expect: wrong-update-sign, never-halts
# Doubles when the prediction, not the label, is positive.
import numpy as np


def winnow(X, y):
    d = X.shape[1]
    w = np.ones(d)
    k, done = 0, False
    while not done:
        done = True
        for x, t in zip(X, y):
            p = 1 if w @ x > d else -1
            if p != t:
                w[x == 1] *= 2 if p == 1 else 0.5
                k += 1
                done = False
    return w, k
