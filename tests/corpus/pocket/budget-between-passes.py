# expect: budget-overshoot, wrong-order
# Walks shuffled passes and tests the budget only between them.
import numpy as np

def pocket(X, y, max_updates, rng):
    w = best = np.zeros(X.shape[1])
    low, updates = len(y), 0
    while updates < max_updates and low > 0:
        for i in rng.permutation(len(y)):
            if y[i] * (w @ X[i]) <= 0:
                w = w + y[i] * X[i]
                updates += 1
                e = np.sum(y * (X @ w) <= 0)
                if e < low:
                    best, low = w, e
    return best
