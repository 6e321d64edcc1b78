# expect: streak-not-reset, stops-early
# The set of rows found correct is never cleared.
import numpy as np
from itertools import cycle


def pla_shuffled(X, y, rng):
    w, k, passed = np.zeros(X.shape[1]), 0, set()
    for n in cycle(rng.permutation(len(y))):
        if y[n] * (X[n] @ w) > 0:
            passed.add(n)
        else:
            w += y[n] * X[n]
            k += 1
        if len(passed) == len(y):
            return w, k
