# problem: pla-shuffled
# wrong: count-off-by-one | np.zeros(X.shape[1]), 0 | np.zeros(X.shape[1]), 1
import numpy as np


def pla(X, Y):
    w, t = np.zeros(X.shape[1]), 0
    while (Y * (X @ w) <= 0).any():
        for x, y in zip(X, Y):
            if y * (w @ x) <= 0:
                w, t = w + y * x, t + 1
    return t


def random_pla(X, Y):
    np.random.seed(0)
    total = 0
    for _ in range(2000):
        p = np.random.permutation(len(X))
        total += pla(X[p], Y[p])
    return total / 2000
