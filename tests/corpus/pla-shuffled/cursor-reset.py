# expect: restarts-scan
# Resets the cursor to the start of the order after an update.
import numpy as np

def pla_shuffled(X, y, rng):
    order = rng.permutation(len(y))
    w = np.zeros(X.shape[1])
    k = updates = 0
    while k < len(order):
        n = order[k]
        k += 1
        if y[n] * (w @ X[n]) <= 0:
            w += y[n] * X[n]
            updates += 1
            k = 0
    return w, updates
