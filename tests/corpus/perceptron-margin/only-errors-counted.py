# expect: uncounted-update
# Updates inside the margin are not counted.
import numpy as np


def perceptron_margin(X, y, gamma, eta):
    w, k, done = np.zeros(X.shape[1]), 0, False
    while not done:
        done = True
        for x, t in zip(X, y):
            m = t * (x @ w)
            k += int(m <= 0)
            if m < gamma:
                w += eta * t * x
                done = False
    return w, k
