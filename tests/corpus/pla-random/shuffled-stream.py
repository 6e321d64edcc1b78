# expect: wrong-order
# Picks without replacement, a permutation at a time.
import numpy as np


def stream(n, rng):
    while True:
        yield from rng.permutation(n)

def pla_random(X, y, rng):
    w = np.zeros(X.shape[1])
    t = ok = 0
    for i in stream(len(y), rng):
        if y[i] * (X[i] @ w) <= 0:
            w += y[i] * X[i]
            t, ok = t + 1, 0
        else:
            ok += 1
        if ok >= 5 * len(y):
            return w, t
