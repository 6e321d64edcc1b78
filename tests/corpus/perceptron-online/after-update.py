# expect: predicts-after-update
# Records the prediction after the update.
import numpy as np


def perceptron_online(X, y):
    w, out = np.zeros(X.shape[1]), []
    for x, t in zip(X, y):
        if t * (w @ x) <= 0:
            w += t * x
        out.append(1 if w @ x > 0 else -1)
    return w, out
