# expect: skips-examples
# rng.integers(0, N-1) never picks the last row.
import numpy as np

def pla_random(X, y, rng):
    N = X.shape[0]
    w = np.zeros(X.shape[1])
    correct = updates = 0
    while correct < 5 * N:
        n = rng.integers(0, N - 1)
        correct += 1
        if (1 if w @ X[n] > 0 else -1) != y[n]:
            w += y[n] * X[n]
            correct = 0
            updates += 1
    return w, updates
