# expect: unnamed
# The count is a module global that carries over between calls.
# share: slip
import numpy as np

updates = 0

def pla_random(X, y, rng):
    global updates
    w, run = np.zeros(X.shape[1]), 0
    while run < 5 * len(y):
        i = rng.integers(len(y))
        run += 1
        if y[i] * (w @ X[i]) <= 0:
            w, run = w + y[i] * X[i], 0
            updates += 1
    return w, updates
