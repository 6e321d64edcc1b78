# expect: wrong-start
# Draws the starting weights from rng as well.
import numpy as np

def pla_shuffled(X, y, rng):
    w = rng.normal(size=X.shape[1])
    order = rng.permutation(X.shape[0])
    c = 0
    while np.any(np.sign(X @ w) != y):
        for n in order:
            if np.sign(X[n] @ w) != y[n]:
                w += y[n] * X[n]
                c += 1
    return w, c
