# expect: scaled-update
# A rate of 0.5 left over from another question; np.matrix.
import numpy as np
ETA = 0.5


def pla_shuffled(X, y, rng):
    M = np.matrix(X)
    order = np.random.permutation(len(y))
    w, k, old = np.matrix(np.zeros(X.shape[1])), 0, -1
    while old != k:
        old = k
        for n in order:
            if (1 if (w * M[n].T).item() > 0 else -1) != y[n]:
                w = w + ETA * y[n] * M[n]
                k += 1
    return w.A1, k
