# expect: crashed
# choice() from an empty array on separable data.
import numpy as np


def pocket(X, y, max_updates, rng):
    ws = [np.zeros(X.shape[1])]
    for _ in range(max_updates):
        n = rng.choice(np.flatnonzero(y * (X @ ws[-1]) <= 0))
        ws.append(ws[-1] + y[n] * X[n])
    return min(ws, key=lambda w: np.sum(y * (X @ w) <= 0))
