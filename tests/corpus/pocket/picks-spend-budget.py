# expect: counts-visits, stops-early
# Correct picks use up the budget.
import numpy as np


def pocket(X, y, max_updates, rng):
    w = np.zeros(X.shape[1])
    best, low = w.copy(), len(y)
    for n in rng.integers(len(y), size=max_updates):
        if y[n] * (X[n] @ w) <= 0:
            w += y[n] * X[n]
            e = (y * (X @ w) <= 0).sum()
            if e < low:
                best, low = w.copy(), e
    return best
