# expect: additive-update, counts-passes
# Adds or subtracts 1 and reports the passes.
import numpy as np

def winnow(X, y):
    d = X.shape[1]
    w, rounds = np.ones(d), 0
    while ((X @ w > d) != (y > 0)).any():
        rounds += 1
        for x, t in zip(X, y):
            if (x @ w > d) != (t > 0):
                w[x == 1] += t
    return w, rounds
