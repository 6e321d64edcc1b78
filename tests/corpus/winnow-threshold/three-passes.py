# expect: stops-early
# Three fixed passes.
import numpy as np


def winnow_threshold(X, y, epochs=3):
    w, theta, k = np.ones(X.shape[1]), 1.0, 0
    for x, t in list(zip(X, y)) * epochs:
        if np.sign(x @ w - theta) != t:
            w, theta, k = w * 2.0 ** (t * x), theta * 2.0 ** -t, k + 1
    return w, theta, k
