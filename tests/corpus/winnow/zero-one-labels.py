# expect: correct
# Converts the labels to 0 and 1 first.
import numpy as np

def winnow(X, y):
    target = (y + 1) // 2
    w = np.ones_like(X[0])
    theta, updates = w.sum(), 0
    while not np.array_equal(X @ w >= theta, target == 1):
        for x, t in zip(X, target):
            diff = t - int(x @ w >= theta)
            w *= np.power(2.0, diff * x)
            updates += int(abs(diff))
    return w, updates
