# expect: wrong-order
# Draws a new permutation for every cycle.
import numpy as np


def pla_shuffled(X, y, rng):
    w, updates, done = np.zeros(X.shape[1]), 0, False
    while not done:
        done = True
        for n in rng.permutation(len(y)):
            if np.sign(w @ X[n]) != y[n]:
                w += y[n] * X[n]
                updates += 1
                done = False
    return w, updates
