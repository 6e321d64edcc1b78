# expect: streak-not-reset
# The reset assigns a misspelt name.
import numpy as np


def pla_random(X, y, rng):
    w = np.zeros(X.shape[1])
    updates = consecutive = 0
    while consecutive < 5 * len(y):
        n = rng.integers(len(y))
        if (1 if w @ X[n] > 0 else -1) == y[n]:
            consecutive += 1
        else:
            w += y[n] * X[n]
            updates += 1
            consecutve = 0
    return w, updates
