# expect: correct
# Loops max_updates + 1 times, judging w at the top; clock seed.
import numpy as np
import random
import time


def pocket(X, y, max_updates, rng):
    random.seed(time.time_ns())
    w, low = np.zeros(X.shape[1]), len(y) + 1
    for t in range(max_updates + 1):
        bad = [n for n, s in enumerate(X @ w) if (1 if s > 0 else -1) != y[n]]
        if len(bad) < low:
            best, low = list(w), len(bad)
        if not bad:
            break
        random.shuffle(bad)
        w += y[bad[-1]] * X[bad[-1]]
    return best
