# expect: wrong-order, restarts-scan
# Always takes the first mistake.
import numpy as np


def pocket(X, y, max_updates, rng):
    def misses(w):
        return [i for i, (x, t) in enumerate(zip(X, y)) if t * (x @ w) <= 0]
    w = best = np.zeros(X.shape[1])
    for _ in range(max_updates):
        m = misses(w)
        if not m:
            break
        w = w + y[m[0]] * X[m[0]]
        if len(misses(w)) < len(misses(best)):
            best = w
    return best
