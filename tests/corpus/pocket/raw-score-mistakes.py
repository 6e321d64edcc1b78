# expect: updates-when-correct
# Picks among the rows whose raw score differs from the label.
import numpy as np

def pocket(X, y, max_updates, rng):
    w = best = np.zeros(X.shape[1])
    for _ in range(max_updates):
        if np.array_equal(np.sign(X @ w), y):
            break
        n = rng.choice(np.flatnonzero(X @ w != y))
        w = w + y[n] * X[n]
        if sum(np.sign(X @ w) != y) < sum(np.sign(X @ best) != y):
            best = w
    return best
