import numpy as np


def perceptron_margin(X, y, gamma, eta):
    w = np.zeros(X.shape[1])
    updates = 0
    while True:
        before = updates
        for x, label in zip(X, y, strict=True):
            if label * (w @ x) < gamma:
                w = w + eta * label * x
                updates += 1
        if updates == before:
            return w, updates
