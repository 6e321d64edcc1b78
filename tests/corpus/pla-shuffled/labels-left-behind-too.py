# expect: never-halts
# share: one-mistake
# Shuffles X but not y.
import numpy as np


def pla_shuffled(X, y, rng):
    X = rng.permutation(X)
    w, k = np.zeros(X.shape[1]), 0
    while True:
        errors = 0
        for x, t in zip(X, y):
            if np.sign(w @ x) != t:
                w += t * x
                errors += 1
        k += errors
        if errors == 0:
            return w, k
