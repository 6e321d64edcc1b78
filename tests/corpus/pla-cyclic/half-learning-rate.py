# expect: scaled-update
# Keeps a learning rate of one half from another exercise.
import numpy as np

ETA = 0.5

def pla_cyclic(X, y):
    w, n = np.zeros(X.shape[1]), 0
    while min(y * (X @ w)) <= 0:
        for x, t in zip(X, y):
            if t * (x @ w) <= 0:
                w, n = w + ETA * t * x, n + 1
    return w, n
