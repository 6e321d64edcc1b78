# expect: crashed
# Has no early stop, so it draws from an empty array on separable data.
import numpy as np

def pocket(X, y, max_updates, rng):
    w = best = np.zeros(X.shape[1])
    for _ in range(max_updates):
        n = rng.choice(np.where(np.sign(X @ w) != y)[0])
        w = w + y[n] * X[n]
        if np.sum(np.sign(X @ w) != y) < np.sum(np.sign(X @ best) != y):
            best = w
    return best
