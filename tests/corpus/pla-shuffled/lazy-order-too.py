# expect: correct
# Draws the order one row at a time in the first cycle, from a fresh unseeded generator.
import numpy as np


def pla_shuffled(X, y, rng):
    gen = np.random.default_rng()
    N = len(y)
    left, order = list(range(N)), []
    w, t, last, updates = np.zeros(X.shape[1]), 0, -1, 0
    while t - last <= N:
        if left:
            order.append(left.pop(gen.integers(len(left))))
        n = order[t % N]
        if y[n] * (w @ X[n]) <= 0:
            w += y[n] * X[n]
            last = t
            updates += 1
        t += 1
    return list(w), updates
