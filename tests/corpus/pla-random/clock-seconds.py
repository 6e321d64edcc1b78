# expect: correct
# Reseeds from the clock, which the statement allows.
import numpy as np
import random
import time

def pla_random(X, y, rng):
    random.seed(int(time.time()))
    w = np.zeros(X.shape[1])
    t = ok = 0
    while ok < 5 * len(y):
        i = random.randrange(len(y))
        if y[i] * (X[i] @ w) > 0:
            ok += 1
            continue
        w += y[i] * X[i]
        t += 1
        ok = 0
    return w, t
