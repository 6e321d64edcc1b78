# expect: correct
# Cycles over rng.choice without replacement and returns numpy scalars.
import itertools as it

import numpy as np

def pla_shuffled(X, y, rng):
    w, u, calm = np.zeros(X.shape[1]), np.int32(0), 0
    for n in it.cycle(rng.choice(len(y), size=len(y), replace=False)):
        calm += 1
        if (X[n] @ w > 0) ^ (y[n] == 1):
            w += y[n] * X[n]
            u += 1
            calm = 0
        if calm == len(y):
            return list(w), u
