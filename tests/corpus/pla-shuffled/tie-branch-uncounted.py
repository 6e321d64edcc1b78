# expect: uncounted-update
# The branch for a zero score updates without counting.
import numpy as np

def pla_shuffled(X, y, rng):
    Z = rng.permutation(y[:, None] * X)
    w, updates = np.zeros(X.shape[1]), 0
    while (Z @ w).min() <= 0:
        for z in Z:
            if z @ w == 0:
                w += z
            elif z @ w < 0:
                w += z
                updates += 1
    return w, updates
