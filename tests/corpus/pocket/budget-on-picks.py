# expect: counts-visits
# Correct picks use up the budget.
import numpy as np


def pocket(X, y, max_updates, rng):
    w = np.zeros(X.shape[1])
    best, low = w.copy(), np.inf
    for n in rng.integers(len(y), size=max_updates):
        if np.sign(X[n] @ w) != y[n]:
            w += y[n] * X[n]
            e = np.count_nonzero(np.sign(X @ w) != y)
            if e < low:
                best, low = w.copy(), e
    return best
