# expect: never-starts
# w = 0 seems to make no mistakes.
import numpy as np


def pocket(X, y, max_updates, rng):
    Z = X * y[:, None]
    w = best = np.zeros(X.shape[1])
    for _ in range(max_updates):
        rows = Z[Z @ w < 0]
        if len(rows) == 0:
            break
        w = w + rng.choice(rows)
        if (Z @ w < 0).sum() < (Z @ best < 0).sum():
            best = w
    return best
