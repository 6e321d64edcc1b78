# expect: crashed
# random.randint(0, N) can index past the end.
import numpy as np
import random

def pla_random(X, y, rng):
    N = len(y)
    w = np.zeros(X.shape[1])
    t = c = 0
    while c < 5 * N:
        i = random.randint(0, N)
        c += 1
        if y[i] * (w @ X[i]) <= 0:
            w += y[i] * X[i]
            t, c = t + 1, 0
    return w, t
