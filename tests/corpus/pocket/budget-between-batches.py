# expect: budget-overshoot
# Tests the budget only after each batch of N random picks.
import numpy as np

def pocket(X, y, max_updates, rng):
    err = lambda v: np.mean(np.sign(X @ v) != y)
    w = best = np.zeros(X.shape[1])
    used = 0
    while used < max_updates and err(w) > 0:
        for i in rng.integers(len(y), size=len(y)):
            if np.sign(X[i] @ w) != y[i]:
                w, used = w + y[i] * X[i], used + 1
                best = min(best, w, key=err)
    return best
