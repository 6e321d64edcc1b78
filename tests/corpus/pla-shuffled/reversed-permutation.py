# expect: correct
# Walks a random permutation backwards, which is just as uniform.
import numpy as np

def pla_shuffled(X, y, rng):
    p = np.random.permutation(len(y))
    w = 0 * X[0]
    k, good, updates = 0, 0, 0
    while good <= len(y):
        k = (k - 1) % len(y)
        if np.sign(w @ X[p[k]]) == y[p[k]]:
            good += 1
            continue
        w = w + y[p[k]] * X[p[k]]
        good, updates = 0, updates + 1
    return w, updates
