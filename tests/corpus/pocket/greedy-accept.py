# expect: updates-from-pocket
# Only moves when the candidate is better.
import numpy as np

def pocket(X, y, max_updates, rng):
    w = np.zeros(X.shape[1])
    for _ in range(max_updates):
        bad = np.flatnonzero(y * (X @ w) <= 0)
        if not bad.size:
            break
        n = rng.choice(bad)
        trial = w + y[n] * X[n]
        if (y * (X @ trial) <= 0).sum() < bad.size:
            w = trial
    return w
