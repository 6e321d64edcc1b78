# expect: returns-last-weights
# The best error is never lowered from infinity, so every w goes in the pocket.
import numpy as np
import random

def errors(w, X, y):
    return [i for i in range(len(y)) if (1 if X[i] @ w > 0 else -1) != y[i]]

def pocket(X, y, max_updates, rng):
    w = best_w = np.zeros(X.shape[1])
    best_err = float("inf")
    for _ in range(max_updates):
        m = errors(w, X, y)
        if not m:
            break
        i = random.choice(m)
        w = w + y[i] * X[i]
        err = len(errors(w, X, y))
        if err < best_err:
            best_w, best_error = w, err
    return best_w
