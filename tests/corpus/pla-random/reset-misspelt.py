# expect: streak-not-reset
# The reset assigns to a misspelt name.
import numpy as np

def pla_random(X, y, rng):
    w = np.zeros(X.shape[1])
    consecutive = updates = 0
    while consecutive < 5 * len(y):
        n = rng.integers(len(y))
        if np.sign(w @ X[n]) != y[n]:
            w += y[n] * X[n]
            updates += 1
            consecutve = 0
        else:
            consecutive += 1
    return w, updates
