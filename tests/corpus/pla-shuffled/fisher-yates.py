# expect: correct
# Writes out a Fisher-Yates shuffle with rng.integers.
import numpy as np

def pla_shuffled(X, y, rng):
    N = len(X)
    idx = list(range(N))
    for i in range(N - 1, 0, -1):
        j = rng.integers(i + 1)
        idx[i], idx[j] = idx[j], idx[i]
    w = np.zeros(len(X[0]))
    updates = 0
    for _ in range(10**12):
        misses = 0
        for i in idx:
            if np.sign(w @ X[i]) != y[i]:
                w += X[i] * y[i]
                misses += 1
        updates += misses
        if misses == 0:
            break
    return w, updates
