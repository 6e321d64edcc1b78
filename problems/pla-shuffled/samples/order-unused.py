# expect: wrong-order
import numpy as np


def pla_shuffled(X, y, rng):
    order = rng.permutation(len(y))
    w = np.zeros(X.shape[1])
    updates = 0
    while True:
        before = updates
        for n in range(len(y)):
            if y[n] * (w @ X[n]) <= 0:
                w = w + y[n] * X[n]
                updates += 1
        if updates == before:
            return w, updates
