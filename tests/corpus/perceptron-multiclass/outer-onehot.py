# expect: correct
# Updates by an outer product of one-hot vectors.
import numpy as np


def perceptron_multiclass(X, y, k):
    W, E, n = np.zeros((k, X.shape[1])), np.eye(k), 0
    while True:
        n0 = n
        for x, c in zip(X, y):
            diff = E[c] - E[np.argmax(W @ x)]
            W += np.outer(diff, x)
            n += int(diff.any())
        if n == n0:
            return W, n
