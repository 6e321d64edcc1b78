# expect: scaled-update, counts-passes
# Uses a rate of 0.1 and reports passes.
import numpy as np

def pla_cyclic(X, y, lr=0.1):
    w, epochs = np.zeros(X.shape[1]), 0
    while np.any(np.sign(X @ w) != y):
        epochs += 1
        for x, t in zip(X, y):
            if np.sign(x @ w) != t:
                w += lr * t * x
    return w, epochs
