# expect: updates-when-correct, wrong-sign0
# Updates at exactly gamma too.
import numpy as np


def perceptron_margin(X, y, gamma, eta):
    w, k = np.zeros(X.shape[1]), 0
    while True:
        k0 = k
        for x, t in zip(X, y):
            if t * (w @ x) > gamma:
                continue
            w += eta * t * x
            k += 1
        if k == k0:
            return w, k
