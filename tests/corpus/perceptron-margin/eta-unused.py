# expect: scaled-update
# Ignores eta.
import numpy as np


def perceptron_margin(X, y, gamma, eta):
    w, k = np.zeros(X.shape[1]), 0
    while (y * (X @ w)).min() < gamma:
        for i in range(len(y)):
            if y[i] * (X[i] @ w) < gamma:
                w = w + y[i] * X[i]
                k += 1
    return w, k
