# expect: uncounted-update, count-off-by-one
# Updates at a zero score are not counted.
import numpy as np


def pla_shuffled(X, y, rng):
    Z = (X * y[:, None])[rng.permutation(len(y))]
    w, k = np.zeros(X.shape[1]), 0
    while (Z @ w).min() <= 0:
        for z in Z:
            s = z @ w
            if s == 0:
                w += z
            elif s < 0:
                w += z
                k += 1
    return w, k
