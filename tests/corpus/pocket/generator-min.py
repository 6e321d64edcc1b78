# expect: correct
# min() over a generator of the walk; float32.
import numpy as np
from itertools import islice

def walk(X, y, rng):
    w = np.zeros(X.shape[1], dtype=np.float32)
    while True:
        miss = y * (X @ w) <= 0
        yield int(miss.sum()), w
        if not miss.any():
            return
        n = np.argmax(miss * (1 + rng.random(len(y))))
        w = w + np.float32(y[n]) * X[n]

def pocket(X, y, max_updates, rng):
    steps = walk(X.astype(np.float32), y, rng)
    return min(islice(steps, max_updates + 1), key=lambda p: p[0])[1]
