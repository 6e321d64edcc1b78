# expect: correct
# A generator serves picks drawn in blocks of 256.
import numpy as np

def picks(rng, n):
    while True:
        yield from rng.choice(n, 256)

def pla_random(X, y, rng):
    w = np.zeros(X.shape[1])
    last = u = 0
    for step, i in enumerate(picks(rng, len(y)), 1):
        if (X[i] @ w > 0) != (y[i] > 0):
            w += y[i] * X[i]
            last, u = step, u + 1
        if step - last >= 5 * len(y):
            return w, u
