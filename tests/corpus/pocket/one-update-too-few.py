# expect: stops-early
# The loop runs from 1 to max_updates exclusive.
import numpy as np

def pocket(X, y, max_updates, rng):
    Z = y[:, None] * X
    w = best = np.zeros(X.shape[1])
    for t in range(1, max_updates):
        if (Z @ w > 0).all():
            break
        w = w + rng.choice(Z[Z @ w <= 0])
        if (Z @ w > 0).sum() > (Z @ best > 0).sum():
            best = w
    return best
