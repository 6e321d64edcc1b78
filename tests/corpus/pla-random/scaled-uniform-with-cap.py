# expect: correct
# Scales rng.random to an index, prints updates, and has a huge cap.
import numpy as np

def pla_random(X, y, rng):
    w, good, updates = np.zeros(X.shape[1]), 0, 0
    for it in range(10**10):
        n = int(rng.random() * len(y))
        if (X[n] @ w >= 0) == (y[n] > 0):
            good += 1
            if good >= 5 * len(y):
                break
        else:
            w += y[n] * X[n]
            good, updates = 0, updates + 1
            print("pick", it, "example", n)
    return w, updates
