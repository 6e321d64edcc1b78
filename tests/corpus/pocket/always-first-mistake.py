# expect: restarts-scan
# Always corrects the first mistake in the data.
import numpy as np

def pocket(X, y, max_updates, rng):
    w = best = np.zeros(X.shape[1])
    for _ in range(max_updates):
        for x, t in zip(X, y):
            if np.sign(x @ w) != t:
                w = w + t * x
                break
        if np.sum(np.sign(X @ w) != y) < np.sum(np.sign(X @ best) != y):
            best = w
    return best
