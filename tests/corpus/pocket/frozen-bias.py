# expect: bias-not-updated
# The step has a zero in its first place.
import numpy as np

def pocket(X, y, max_updates, rng):
    loss = lambda v: np.sum(np.sign(X @ v) != y)
    w = best = np.zeros(X.shape[1])
    for _ in range(max_updates):
        if loss(w) == 0:
            break
        n = rng.choice(np.where(np.sign(X @ w) != y)[0])
        w = w + y[n] * np.r_[0, X[n, 1:]]
        if loss(w) < loss(best):
            best = w
    return best
