# expect: streak-not-reset
# Stops after N correct visits in all.
import numpy as np

def pla_cyclic(X, y):
    w = np.zeros(X.shape[1])
    correct = updates = i = 0
    while correct < len(X):
        if y[i] * (w @ X[i]) > 0:
            correct += 1
        else:
            w += y[i] * X[i]
            updates += 1
        i = (i + 1) % len(X)
    return w, updates
