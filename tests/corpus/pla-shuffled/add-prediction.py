# expect: wrong-update-sign, never-halts
# Adds prediction * x.
import numpy as np


def pla_shuffled(X, y, rng):
    order = rng.permutation(len(y))
    w = np.zeros(X.shape[1])
    n, done = 0, False
    while not done:
        done = True
        for i in order:
            pred = 1 if w @ X[i] > 0 else -1
            if pred != y[i]:
                w += pred * X[i]
                n += 1
                done = False
    return w, n
