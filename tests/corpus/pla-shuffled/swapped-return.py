# expect: bad-return
# Returns the count before the weights.
# share: other-interface
import numpy as np

def pla_shuffled(X, y, rng):
    p = rng.permutation(len(y))
    w, updates = np.zeros(X.shape[1]), 0
    while not (y * (X @ w) > 0).all():
        for x, t in zip(X[p], y[p]):
            if t * (x @ w) <= 0:
                w += t * x
                updates += 1
    return updates, w
