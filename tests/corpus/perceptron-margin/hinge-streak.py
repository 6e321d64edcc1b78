# expect: correct
# Updates on a positive hinge loss; stops on a streak of N.
import numpy as np
from itertools import cycle

def perceptron_margin(X, y, gamma=1.0, eta=1.0):
    w, k, ok = np.zeros(X.shape[1]), 0, 0
    for z in cycle(y[:, None] * X):
        if max(0.0, gamma - z @ w):
            w, k, ok = w + eta * z, k + 1, 0
        else:
            ok += 1
        if ok == len(y):
            return w, k
