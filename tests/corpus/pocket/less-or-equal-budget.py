# expect: budget-overshoot, count-off-by-one
# One update too many.
import numpy as np


def pocket(X, y, max_updates, rng):
    w = np.zeros(X.shape[1])
    wrong = np.where(X @ w > 0, 1, -1) != y
    best, low, t = w, wrong.mean(), 0
    while t <= max_updates and wrong.any():
        n = np.random.choice(np.where(wrong)[0])
        w = w + y[n] * X[n]
        wrong = np.where(X @ w > 0, 1, -1) != y
        if wrong.mean() < low:
            best, low = w, wrong.mean()
        t += 1
    return best
