# expect: wrong-order, counts-visits
# Visits the rows in order and charges each visit to the budget.
import numpy as np

def pocket(X, y, max_updates, rng):
    w = best = np.zeros(X.shape[1])
    for t in range(max_updates):
        n = t % len(y)
        if y[n] * (w @ X[n]) <= 0:
            w = w + y[n] * X[n]
            if np.mean(y * (X @ w) > 0) > np.mean(y * (X @ best) > 0):
                best = w
    return best
