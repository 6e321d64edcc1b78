# expect: budget-overshoot, wrong-order
# Tests the budget only between shuffled passes.
import numpy as np


def pocket(X, y, max_updates, rng):
    err = lambda v: np.sum(np.sign(X @ v) != y)
    w = best = np.zeros(X.shape[1])
    t = 0
    while t < max_updates and err(w):
        for n in rng.permutation(len(y)):
            if np.sign(X[n] @ w) != y[n]:
                w = w + y[n] * X[n]
                t += 1
                if err(w) < err(best):
                    best = w
    return best
