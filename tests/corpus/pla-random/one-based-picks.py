# expect: skips-examples
# Picks from 1 upwards and never sees row 0.
from random import randrange

import numpy as np

def pla_random(X, y, rng):
    w, c, t = np.zeros(X.shape[1]), 0, 0
    while c < 5 * len(y):
        n = randrange(1, len(y))
        if y[n] * w.dot(X[n]) > 0:
            c += 1
        else:
            w, c, t = w + y[n] * X[n], 0, t + 1
    return w, t
