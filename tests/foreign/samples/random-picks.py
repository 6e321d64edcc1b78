# problem: pla-random
# wrong: streak-not-reset | correct = 0  # again | pass
import random
import numpy as np


def PLA(data, x0=1, scale=1, seed=None):
    random.seed(seed)
    N = len(data)
    X = np.c_[np.full(N, x0), data[:, :-1]] / scale
    y = data[:, -1]
    w = np.zeros(X.shape[1])
    update = correct = 0
    while correct < 5 * N:
        i = random.randint(0, N - 1)
        if (1 if w @ X[i] > 0 else -1) == y[i]:
            correct += 1
        else:
            w += y[i] * X[i]
            update += 1
            correct = 0  # again
    return update, w[0], w
