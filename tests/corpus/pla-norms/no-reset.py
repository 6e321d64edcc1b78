# expect: streak-not-reset
# The countdown is never refilled.
import numpy as np
import random

def pla_norms(X, y, rng):
    w, out, left = np.zeros(X.shape[1]), [], 5 * len(y)
    while left:
        n = random.randrange(len(y))
        if y[n] * (w @ X[n]) > 0:
            left -= 1
        else:
            w += y[n] * X[n]
            out.append(np.linalg.norm(w))
    return out
