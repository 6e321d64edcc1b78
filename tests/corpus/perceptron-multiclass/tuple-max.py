# expect: wrong-sign0
# The highest class wins a tie.
import numpy as np


def perceptron_multiclass(X, y, k):
    W, n = np.zeros((k, X.shape[1])), 0
    while True:
        n0 = n
        for x, c in zip(X, y):
            _, p = max((W[j] @ x, j) for j in range(k))
            if p != c:
                W[c] += x
                W[p] -= x
                n += 1
        if n == n0:
            return W, n
