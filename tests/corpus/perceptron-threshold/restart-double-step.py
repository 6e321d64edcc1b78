# expect: restarts-scan, scaled-update
# First mistake each time, with a step of eta*(y - prediction).
import numpy as np


def perceptron_threshold(X, y, eta):
    w, theta, k = np.zeros(X.shape[1]), 0.0, 0
    while True:
        e = y - np.where(X @ w > theta, 1, -1)
        if not e.any():
            return w, theta, k
        n = np.flatnonzero(e)[0]
        w += eta * e[n] * X[n]
        theta -= eta * e[n]
        k += 1
