# expect: fixed-seed
# A helper's default seed is always used.
import numpy as np
import random

def make_order(n, seed=2024):
    order = list(range(n))
    random.Random(seed).shuffle(order)
    return order

def pla_shuffled(X, y, rng):
    order = make_order(len(y))
    w = np.zeros(X.shape[1])
    t = 0
    while (y * (X @ w) <= 0).any():
        for i in order:
            if y[i] * (X[i] @ w) <= 0:
                w += y[i] * X[i]
                t += 1
    return w, t
