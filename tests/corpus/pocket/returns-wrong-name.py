# expect: returns-last-weights
# Keeps a good pocket and returns w.
import random

import numpy as np

def pocket(X, y, max_updates, rng):
    def errs(v):
        return [i for i, x in enumerate(X) if y[i] * (v @ x) <= 0]
    w = best = np.zeros(X.shape[1])
    for _ in range(max_updates):
        if errs(w):
            i = random.choice(errs(w))
            w = w + y[i] * X[i]
            if len(errs(w)) < len(errs(best)):
                best = w
    return w
