# expect: predicts-after-update
# Predicts everything with the final w.
import numpy as np


def perceptron_online(X, y):
    w = np.zeros(X.shape[1])
    for i in range(len(y)):
        if np.sign(X[i] @ w) != y[i]:
            w = w + y[i] * X[i]
    return w, np.sign(X @ w)
