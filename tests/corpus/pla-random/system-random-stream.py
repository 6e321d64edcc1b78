# expect: correct
# SystemRandom behind a generator; folds y into X in place.
import numpy as np
from random import SystemRandom


def stream(rows):
    source = SystemRandom()
    while True:
        yield from source.choices(rows, k=32)


def pla_random(X, y, rng):
    X[y < 0] *= -1
    w, k, good = np.zeros(X.shape[1]), 0, 0
    for z in stream(list(X)):
        good = good + 1 if z @ w > 0 else 0
        if good == 0:
            w, k = w + z, k + 1
        elif good >= 5 * len(X):
            return w.tolist(), k
