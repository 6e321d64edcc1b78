# expect: updates-inactive-features, never-halts
# Scales every weight.
import numpy as np


def winnow(X, y):
    d = X.shape[1]
    w = np.ones(d)
    k = 0
    while True:
        k0 = k
        for x, t in zip(X, y):
            if (1 if w @ x > d else -1) != t:
                w = w * 2 if t == 1 else w / 2
                k += 1
        if k == k0:
            return w, k
