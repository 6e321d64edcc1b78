# expect: correct
# Counts with len(history) - 1, and starts with an unconditional update that a tie justifies.
import numpy as np


def trajectory(X, y):
    yield np.zeros(X.shape[1])
    w = y[0] * X[0]
    yield w
    last, t = 0, 1
    while t - last <= len(X):
        n = t % len(X)
        if y[n] * np.inner(w, X[n]) <= 0:
            w = w + y[n] * X[n]
            last = t
            yield w
        t += 1


def pla_cyclic(X, y):
    history = list(trajectory(X, y))
    return history[-1].tolist(), len(history) - 1
