# expect: fixed-seed, counts-visits
# Uses a seeded Random and returns the number of picks.
import random

import numpy as np

def pla_random(X, y, rng):
    r = random.Random(7)
    w, ok, steps = np.zeros(X.shape[1]), 0, 0
    while ok < 5 * len(y):
        i = r.randrange(len(y))
        ok, steps = ok + 1, steps + 1
        if np.sign(w @ X[i]) != y[i]:
            w, ok = w + y[i] * X[i], 0
    return w, steps
