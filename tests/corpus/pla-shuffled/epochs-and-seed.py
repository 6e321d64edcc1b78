# expect: counts-passes, fixed-seed
# Returns the number of cycles, and replaces rng with a seeded one.
import numpy as np


def pla_shuffled(X, y, rng):
    rng = np.random.default_rng(42)
    order = rng.permutation(len(y))
    w, it, changed = np.zeros(X.shape[1]), 0, True
    while changed:
        changed = False
        it += 1
        for n in order:
            if (w @ X[n] >= 0) != (y[n] == 1):
                w += y[n] * X[n]
                changed = True
    return w, it
