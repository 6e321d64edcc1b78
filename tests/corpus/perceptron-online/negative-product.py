# expect: never-starts
# A zero score causes no update.
import numpy as np


def perceptron_online(X, y):
    w, out = np.zeros(X.shape[1]), []
    for x, t in zip(X, y):
        s = w @ x
        out.append(1 if s > 0 else -1)
        if s * t < 0:
            w += t * x
    return w, out
