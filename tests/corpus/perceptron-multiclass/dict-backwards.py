# expect: correct
# Scans the classes downwards with >=, so the lowest still wins.
import numpy as np


def perceptron_multiclass(X, y, k):
    w = {c: np.zeros(X.shape[1]) for c in range(k)}
    n, last = 0, -1
    while n > last:
        last = n
        for x, c in zip(X, y):
            top = -np.inf
            for j in reversed(range(k)):
                if w[j] @ x >= top:
                    top, p = w[j] @ x, j
            if p != c:
                w[c] += x
                w[p] -= x
                n += 1
    return [w[c] for c in range(k)], n
