# expect: correct
import random

import numpy as np


def pla_norms(X, y, rng):
    X, y = np.float32(X), np.float32(y)
    w = np.zeros(X.shape[1], np.float32)
    lengths = []
    streak = 0
    while streak <= 5 * len(y):
        n = random.randrange(len(y))
        streak += 1
        if y[n] * (w @ X[n]) <= 0:
            w += y[n] * X[n]
            lengths.append(np.linalg.norm(w))
            streak = 0
    return lengths
