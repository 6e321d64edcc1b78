# expect: unnamed
# Clips the weights at 1/8 from below.
import numpy as np


def winnow(X, y, eps=0.125):
    d = X.shape[1]
    w = np.ones(d)
    k = 0
    while True:
        k0 = k
        for x, t in zip(X, y):
            if (1 if w @ x > d else -1) != t:
                w = np.maximum(w * 2.0 ** (t * x), eps)
                k += 1
        if k == k0:
            return w, k
