# expect: wrong-start
# Starts from random weights between 0 and 1.
import numpy as np

def winnow(X, y):
    d = X.shape[1]
    w, steps = np.random.random(d), 0
    while (np.sign(X @ w - d) != y).any():
        for row, label in zip(X, y):
            if np.sign(row @ w - d) != label:
                w[row == 1] *= 2.0 ** label
                steps += 1
    return w, steps
