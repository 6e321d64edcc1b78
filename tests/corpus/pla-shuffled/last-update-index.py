# expect: count-off-by-one
# Returns the zero-based index of the last update.
import numpy as np

def pla_shuffled(X, y, rng):
    order = rng.permutation(len(y))
    w, t = np.zeros(X.shape[1]), -1
    while True:
        mark = t
        for i in order:
            if np.sign(w @ X[i]) != y[i]:
                t += 1
                w += y[i] * X[i]
        if mark == t:
            return w, t
