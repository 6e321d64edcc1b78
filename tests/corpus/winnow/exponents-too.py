# expect: correct
# Looks additive, but it adds to base-2 exponents; a tie is a mistake.
import numpy as np


def winnow(X, y):
    d = X.shape[1]
    e, k = np.zeros(d), 0
    while np.any(y * (X @ 2.0**e - d) <= 0):
        for x, t in zip(X, y):
            if t * (x @ 2.0**e - d) <= 0:
                e += t * x
                k += 1
    return 2.0**e, k
