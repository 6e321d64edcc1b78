# expect: wrong-update-sign
import numpy as np


def perceptron_threshold(X, y, eta):
    w, theta = np.zeros(X.shape[1]), 0.0
    updates = 0
    while True:
        before = updates
        for x, label in zip(X, y):
            if label * (w @ x - theta) <= 0:
                w = w + eta * label * x
                theta += eta * label
                updates += 1
        if updates == before:
            return w, theta, updates
