# expect: not-this-algorithm, wrong-order
# Keeps correcting one row before it moves on.
import numpy as np


def pla_shuffled(X, y, rng):
    order = rng.permutation(len(y))
    w = np.zeros(X.shape[1])
    t = 0
    while True:
        before = t
        for i in order:
            while y[i] * (w @ X[i]) <= 0:
                w += y[i] * X[i]
                t += 1
        if t == before:
            return w, t
