# expect: wrong-order
# Only the starting position is random.
import numpy as np

def pla_shuffled(X, y, rng):
    N = len(y)
    i = rng.integers(N)
    w, run, updates = np.zeros(X.shape[1]), 0, 0
    while run < N:
        run += 1
        if y[i] * (w @ X[i]) <= 0:
            w, run, updates = w + y[i] * X[i], 0, updates + 1
        i = (i + 1) % N
    return w, updates
