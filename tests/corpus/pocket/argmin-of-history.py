# expect: correct
# Keeps the whole path and returns its first best entry.
import numpy as np

def pocket(X, y, max_updates, rng):
    Z = X * y[:, None]
    path = [np.zeros(X.shape[1])]
    while len(path) <= max_updates:
        bad = Z[Z @ path[-1] <= 0]
        if not len(bad):
            break
        path.append(path[-1] + rng.choice(bad))
    return min(path, key=lambda w: np.count_nonzero(Z @ w <= 0))
