# expect: wrong-start, counts-passes
# Starts at ones and counts passes.
import numpy as np


def pla_shuffled(X, y, rng):
    order = rng.permutation(len(y))
    w = np.ones(X.shape[1])
    it, again = 0, True
    while again:
        again = False
        it += 1
        for i in order:
            if y[i] * (X[i] @ w) <= 0:
                w += y[i] * X[i]
                again = True
    return w, it
