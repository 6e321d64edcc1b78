import numpy as np
def train(X, y, epochs=10):
    w, b = np.zeros(X.shape[1]), 0
    for _ in range(epochs):
        errors = 0
        for x, label in zip(X, y):
            if label * (w @ x + b) <= 0:
                w = w + label * x
                errors += 1
        if errors == 0:
            break
    return w, b
