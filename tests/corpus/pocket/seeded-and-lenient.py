# expect: fixed-seed, replaces-on-tie
# A fixed seed, and <= in the comparison.
import numpy as np
import random


def pocket(X, y, max_updates, rng):
    gen = random.Random(2024)
    miss = lambda v: [n for n, s in enumerate(X @ v) if s * y[n] <= 0]
    w = best = np.zeros(X.shape[1])
    for _ in range(max_updates):
        if not miss(w):
            break
        n = gen.choice(miss(w))
        w = w + y[n] * X[n]
        if len(miss(w)) <= len(miss(best)):
            best = w
    return best
