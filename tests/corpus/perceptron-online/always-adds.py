# expect: updates-when-correct
# Updates on every example.
import numpy as np


def perceptron_online(X, y):
    W = np.cumsum(X * y[:, None], axis=0)
    before = np.vstack([np.zeros(X.shape[1]), W[:-1]])
    return W[-1], np.where((before * X).sum(1) > 0, 1, -1)
