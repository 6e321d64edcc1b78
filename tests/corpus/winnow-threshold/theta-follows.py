# expect: wrong-update-sign, wrong-threshold, never-halts
# Theta moves the same way as the weights.
import numpy as np


def winnow_threshold(X, y):
    w, theta, k = np.ones(X.shape[1]), 1.0, 0
    while True:
        k0 = k
        for x, t in zip(X, y):
            if (1 if x @ w > theta else -1) != t:
                f = 2 if t == 1 else 0.5
                w[x == 1] *= f
                theta *= f
                k += 1
        if k == k0:
            return w, theta, k
