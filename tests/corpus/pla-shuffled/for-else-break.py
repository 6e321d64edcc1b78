# expect: restarts-scan
# Breaks to the start of the order after each update.
import numpy as np


def pla_shuffled(X, y, rng):
    order = rng.permutation(len(y))
    w = np.zeros(X.shape[1])
    updates = 0
    while True:
        for n in order:
            if (1 if w @ X[n] > 0 else -1) != y[n]:
                w += y[n] * X[n]
                updates += 1
                break
        else:
            return w, updates
