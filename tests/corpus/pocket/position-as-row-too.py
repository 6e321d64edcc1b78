# expect: updates-when-correct, wrong-order
# Uses a position in the list of mistakes as a row number.
import numpy as np


def pocket(X, y, max_updates, rng):
    miss = lambda v: np.flatnonzero(y * (X @ v) <= 0)
    w = best = np.zeros(X.shape[1])
    for _ in range(max_updates):
        bad = miss(w)
        if len(bad) == 0:
            break
        n = rng.integers(len(bad))
        w = w + y[n] * X[n]
        if len(miss(w)) < len(miss(best)):
            best = w
    return best
