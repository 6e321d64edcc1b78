# expect: never-halts
# Searches for a mistake for ever once there is none.
import numpy as np
import random


def pocket(X, y, max_updates, rng):
    err = lambda v: sum(np.sign(X @ v) != y)
    w = best = np.zeros(X.shape[1])
    for _ in range(max_updates):
        n = random.randrange(len(y))
        while np.sign(X[n] @ w) == y[n]:
            n = random.randrange(len(y))
        w = w + y[n] * X[n]
        if err(w) < err(best):
            best = w
    return best
