# expect: unnamed
# Counts each of the two rows.
# share: slip
import numpy as np


def perceptron_multiclass(X, y, k):
    W, n = np.zeros((k, X.shape[1])), 0
    while True:
        n0 = n
        for x, c in zip(X, y):
            p = np.argmax(W @ x)
            if p != c:
                for row, s in ((c, 1), (p, -1)):
                    W[row] += s * x
                    n += 1
        if n == n0:
            return W, n
