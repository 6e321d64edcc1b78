# expect: not-random
import numpy as np


def logistic_sgd(X, y, eta, steps, rng):
    w = np.zeros(X.shape[1])
    for _ in range(steps):
        n = 0
        w = w + eta * y[n] * X[n] / (1 + np.exp(y[n] * (w @ X[n])))
    return w
