# expect: wrong-threshold
# The margin is asked only of positive examples.
import numpy as np


def perceptron_margin(X, y, gamma, eta):
    w, k, go = np.zeros(X.shape[1]), 0, True
    while go:
        go = False
        for x, t in zip(X, y):
            s = w @ x
            if (t == 1 and s < gamma) or (t == -1 and s >= 0):
                w += eta * t * x
                k += 1
                go = True
    return w, k
