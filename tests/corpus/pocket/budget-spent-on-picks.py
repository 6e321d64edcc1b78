# expect: counts-visits
# Correct picks use up the budget too.
import numpy as np

def pocket(X, y, max_updates, rng):
    w = np.zeros(X.shape[1])
    best, low = w.copy(), len(y)
    for _ in range(max_updates):
        n = rng.integers(len(y))
        if np.sign(w @ X[n]) != y[n]:
            w += y[n] * X[n]
            e = (np.sign(X @ w) != y).sum()
            if e < low:
                best, low = w.copy(), e
    return best
