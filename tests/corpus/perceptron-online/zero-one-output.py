# expect: bad-return, predictions-not-labels
# Predictions are 0 and 1.
import numpy as np


def perceptron_online(X, y):
    w, out = np.zeros(X.shape[1]), []
    for x, t in zip(X, y):
        out.append(int(w @ x > 0))
        if out[-1] != int(t > 0):
            w += t * x
    return w, out
