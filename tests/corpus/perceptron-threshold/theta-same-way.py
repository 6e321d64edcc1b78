# expect: wrong-update-sign, never-halts
# Theta moves with the label.
import numpy as np


def perceptron_threshold(X, y, eta):
    w, theta, k = np.zeros(X.shape[1]), 0.0, 0
    while True:
        k0 = k
        for x, t in zip(X, y):
            if np.sign(w @ x - theta) != t:
                w += eta * t * x
                theta += eta * t
                k += 1
        if k == k0:
            return w, theta, k
