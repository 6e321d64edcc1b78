# expect: correct
# The break looks like a restart; np.matrix and np.random.
import numpy as np


def pla_random(X, y, rng):
    M = np.asmatrix(X)
    w, k = np.asmatrix(np.zeros((X.shape[1], 1))), 0
    while True:
        for _ in range(5 * len(y)):
            n = np.random.randint(len(y))
            if np.sign((M[n] * w).item()) != y[n]:
                w += M[n].T * float(y[n])
                k += 1
                break
        else:
            print("done", k, w.T)
            return w, k
