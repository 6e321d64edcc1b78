# expect: count-off-by-one
# The final clean round is counted as well.
import numpy as np


def draw(X, y, w, rng):
    for n in rng.integers(len(y), size=5 * len(y)):
        if (1 if X[n] @ w > 0 else -1) != y[n]:
            return n


def pla_random(X, y, rng):
    w, k = np.zeros(X.shape[1]), 0
    while True:
        k += 1
        n = draw(X, y, w, rng)
        if n is None:
            return w, k
        w += y[n] * X[n]
