# expect: wrong-start streak-not-reset stops-early
# Starts at 1 / d, and a mistake does not reset the streak.
import numpy as np

def winnow(X, y):
    N, d = X.shape
    w = np.full(d, 1 / d)
    right = updates = n = 0
    while right < N:
        if (1 if X[n] @ w >= d else -1) == y[n]:
            right += 1
        else:
            w[X[n] == 1] *= 2.0 ** y[n]
            updates += 1
        n = (n + 1) % N
    return w, updates
