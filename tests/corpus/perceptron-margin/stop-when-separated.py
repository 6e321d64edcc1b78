# expect: stops-early
# Stops once the signs are right.
import numpy as np


def perceptron_margin(X, y, gamma, eta):
    w, k = np.zeros(X.shape[1]), 0
    while not np.array_equal(np.sign(X @ w), y):
        for x, t in zip(X, y):
            if t * (x @ w) < gamma:
                w += eta * t * x
                k += 1
    return w, k
