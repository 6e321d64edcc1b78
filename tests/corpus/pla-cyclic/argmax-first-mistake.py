# expect: restarts-scan
# Always takes the first mistake of the whole set.
import numpy as np

def pla_cyclic(X, y):
    w, t = np.zeros(X.shape[1]), 0
    while (mask := np.sign(X @ w) != y).any():
        n = mask.argmax()
        w, t = w + y[n] * X[n], t + 1
    return w, t
