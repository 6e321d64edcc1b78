# expect: fixed-seed, streak-not-reset
# Seeds the random module and never resets the streak.
import random

import numpy as np

def pla_shuffled(X, y, rng):
    random.seed(1126)
    order = list(range(len(y)))
    random.shuffle(order)
    w = np.zeros(X.shape[1])
    right = wrong = 0
    while right < len(y):
        i = order[(right + wrong) % len(y)]
        if y[i] * (w @ X[i]) > 0:
            right += 1
        else:
            w += y[i] * X[i]
            wrong += 1
    return w, wrong
