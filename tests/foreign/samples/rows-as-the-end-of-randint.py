# problem: pla-random
# notes: hard-coded-shape
# wrong: count-off-by-one | t = 0 | t = 1
import random

import numpy as np


def PLA(X, Y):
    w, streak = np.zeros(X.shape[1]), 0
    t = 0
    while streak < 5 * len(Y):
        n = random.randint(0, 99)
        streak += 1
        if Y[n] * (w @ X[n]) <= 0:
            w, t, streak = w + Y[n] * X[n], t + 1, 0
    return t, w
