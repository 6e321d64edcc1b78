# expect: not-this-algorithm
# Stochastic gradient descent on the logistic loss.
import numpy as np


def pla_random(X, y, rng):
    w, k = np.zeros(X.shape[1]), 0
    for n in rng.integers(len(y), size=50 * len(y)):
        m = y[n] * (X[n] @ w)
        k += int(m <= 0)
        w += y[n] * X[n] * (1 - np.tanh(m / 2)) / 2
    return w, k
