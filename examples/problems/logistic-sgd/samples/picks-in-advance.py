# expect: correct
import numpy as np


def logistic_sgd(X, y, eta, steps, rng):
    w = np.zeros(X.shape[1])
    for n in np.random.randint(len(y), size=steps):
        w = w + eta * y[n] * X[n] / (1 + np.exp(y[n] * (w @ X[n])))
    return w
