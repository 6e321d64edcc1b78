# expect: in-turn
import numpy as np


def logistic_sgd(X, y, eta, steps, rng):
    w = np.zeros(X.shape[1])
    for t in range(steps):
        n = t % len(y)
        w = w + eta * y[n] * X[n] / (1 + np.exp(y[n] * (w @ X[n])))
    return w
