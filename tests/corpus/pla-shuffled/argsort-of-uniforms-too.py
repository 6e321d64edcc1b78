# expect: correct
# The order comes from sorting random keys; zero predicts -1.
import numpy as np


def pla_shuffled(X, y, rng):
    order = np.argsort(rng.random(len(y)))
    w = np.zeros(X.shape[1])
    t = quiet = updates = 0
    while quiet < len(y):
        n = order[t % len(y)]
        t += 1
        quiet += 1
        if (X[n] @ w > 0) != (y[n] > 0):
            w += y[n] * X[n]
            updates += 1
            quiet = 0
    return w, updates
