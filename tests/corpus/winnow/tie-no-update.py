# expect: correct
# A tie causes no update; adds w * x to double; float32.
import numpy as np


def winnow(X, y):
    assert np.isin(X, (0, 1)).all(), "binary features only"
    X = X.astype(np.float32)
    theta = X.shape[1]
    w, k, old = np.ones(theta, np.float32), 0, -1
    while old != k:
        old = k
        for x, t in zip(X, y):
            s = w @ x
            if t > 0 and s < theta:
                w += w * x
                k += 1
            elif t < 0 and s > theta:
                w -= w * x / 2
                k += 1
    return w, k
