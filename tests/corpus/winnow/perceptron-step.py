# expect: additive-update
# Adds y times x as a perceptron would.
import numpy as np

def winnow(X, y):
    d = X.shape[1]
    w, updates = np.ones(d), 0
    while (y * (X @ w - d) <= 0).any():
        for x, t in zip(X, y):
            if t * (w @ x - d) <= 0:
                w += t * x
                updates += 1
    return w, updates
