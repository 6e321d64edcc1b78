# expect: uncounted-update, budget-overshoot
# Makes one update before the loop that the budget does not cover.
import numpy as np

def pocket(X, y, max_updates, rng):
    Z = X * y[:, None]
    w = best = rng.choice(Z)
    for _ in range(max_updates):
        wrong = Z[Z @ w <= 0]
        if len(wrong) == 0:
            break
        w = w + rng.choice(wrong)
        if np.sum(Z @ w <= 0) < np.sum(Z @ best <= 0):
            best = w
    return best
