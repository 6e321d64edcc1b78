# expect: correct
# Predicts 0 on a tie and counts it as a mistake.
import numpy as np


def perceptron_online(X, y):
    w, p = np.zeros(X.shape[1]), np.empty(len(y))
    for n, x in enumerate(X):
        p[n] = np.sign(w @ x)
        w += (p[n] != y[n]) * y[n] * x
    return w, p
