# expect: stops-early
# Stops after five updates without a better pocket.
import numpy as np

def pocket(X, y, max_updates, rng):
    w = best = np.zeros(X.shape[1])
    bad, low, idle = np.arange(len(y)), len(y), 0
    for _ in range(max_updates):
        n = rng.choice(bad)
        w = w + y[n] * X[n]
        bad = np.flatnonzero(np.sign(X @ w) != y)
        idle += 1
        if len(bad) < low:
            best, low, idle = w, len(bad), 0
        if low == 0 or idle == 5:
            break
    return best
