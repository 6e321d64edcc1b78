# expect: budget-overshoot, wrong-order
# The budget is tested only between shuffled passes.
import numpy as np


def pocket(X, y, max_updates, rng):
    w = np.zeros(X.shape[1])
    best, low, t = w, len(y), 0
    while t < max_updates and low > 0:
        for n in rng.permutation(len(y)):
            if y[n] * (X[n] @ w) <= 0:
                w = w + y[n] * X[n]
                t += 1
                e = np.sum(y * (X @ w) <= 0)
                if e < low:
                    best, low = w, e
    return best
