# expect: not-this-algorithm, scaled-update
# Winnow1: demotion sets the weights to 0.
import numpy as np


def winnow(X, y):
    d = X.shape[1]
    w = np.ones(d)
    k, done = 0, False
    while not done:
        done = True
        for x, t in zip(X, y):
            if (w @ x > d) != (t > 0):
                w = w * (1 + x) if t > 0 else w * (1 - x)
                k += 1
                done = False
    return w, k
