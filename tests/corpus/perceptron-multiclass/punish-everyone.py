# expect: not-this-algorithm, demotes-other-classes
# Subtracts from every other class.
import numpy as np


def perceptron_multiclass(X, y, k):
    W, n = np.zeros((k, X.shape[1])), 0
    while np.any((X @ W.T).argmax(1) != y):
        for x, c in zip(X, y):
            if (W @ x).argmax() != c:
                W += np.where(np.arange(k) == c, 1, -1)[:, None] * x
                n += 1
    return W, n
