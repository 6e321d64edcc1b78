# expect: updates-when-correct
# Updates whenever the margin is below 1.
import numpy as np


def pla_shuffled(X, y, rng):
    order = rng.permutation(len(y))
    w, k = np.zeros(X.shape[1]), 0
    while True:
        old = k
        for n in order:
            if max(0, 1 - y[n] * (X[n] @ w)) > 0:
                w += y[n] * X[n]
                k += 1
        if old == k:
            return w, k
