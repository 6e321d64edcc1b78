# expect: wrong-update-sign, stops-early
# Halves on positives and doubles on negatives, for 50 passes.
import numpy as np


def winnow(X, y, epochs=50):
    d = X.shape[1]
    w, k = np.ones(d), 0
    for _ in range(epochs):
        for x, t in zip(X, y):
            p = 1 if w @ x > d else -1
            if p != t:
                w[x == 1] *= 2.0 ** p
                k += 1
    return w, k
