# expect: updates-when-correct, skips-examples
# Uses the position in the list of mistakes as the row number.
import numpy as np


def pocket(X, y, max_updates, rng):
    w = np.zeros(X.shape[1])
    best, low = w, len(y) + 1
    for _ in range(max_updates):
        bad = np.where(np.sign(X @ w) != y)[0]
        if len(bad) == 0:
            break
        n = rng.integers(len(bad))
        w = w + y[n] * X[n]
        e = (np.sign(X @ w) != y).sum()
        if e < low:
            best, low = w, e
    return best
