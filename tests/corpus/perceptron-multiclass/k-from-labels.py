# expect: bad-return
# Takes the number of classes from y.
import numpy as np


def perceptron_multiclass(X, y, k):
    W, n, go = np.zeros((y.max() + 1, X.shape[1])), 0, True
    while go:
        go = False
        for x, c in zip(X, y):
            p = np.argmax(W @ x)
            if p != c:
                W[c] += x
                W[p] -= x
                n += 1
                go = True
    return W, n
