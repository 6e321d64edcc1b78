# expect: correct
# An empty first pocket; draws until it hits a mistake; a tie is a mistake.
import numpy as np


def pocket(X, y, max_updates, rng):
    if max_updates < 1:
        raise ValueError("max_updates must be positive")
    w, best, best_err = np.zeros(X.shape[1]), None, float("inf")
    while max_updates and best_err:
        n = np.random.randint(len(y))
        if np.sign(X @ w)[n] == y[n]:
            continue
        w += y[n] * X[n]
        max_updates -= 1
        err = np.mean(np.sign(X @ w) != y)
        if err < best_err:
            best, best_err = w.copy(), err
            print("E_in", err)
    return best
