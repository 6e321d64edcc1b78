# expect: scaled-update, streak-not-reset
# Steps by label minus prediction and never clears the streak.
import numpy as np

def pla_random(X, y, rng):
    w, tally = np.zeros(X.shape[1]), {True: 0, False: 0}
    while tally[True] < 5 * len(y):
        n = rng.integers(len(y))
        h = 1 if w @ X[n] > 0 else -1
        w += (y[n] - h) * X[n]
        tally[bool(h == y[n])] += 1
    return w, tally[False]
