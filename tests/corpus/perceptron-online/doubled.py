# expect: scaled-update
# Steps by (y - prediction).
import numpy as np


def perceptron_online(X, y):
    w, out = np.zeros(X.shape[1]), []
    for x, t in zip(X, y):
        out.append(1 if w @ x >= 0 else -1)
        w += (t - out[-1]) * x
    return w, out
