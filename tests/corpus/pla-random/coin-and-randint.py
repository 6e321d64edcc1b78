# expect: correct
# Uses random.randint for picks and a coin for ties.
from random import randint, random

import numpy as np

def pla_random(X, y, rng):
    w = np.zeros(len(X[0]))
    in_a_row = changes = 0
    while in_a_row != 5 * len(X):
        j = randint(0, len(X) - 1)
        s = float(w @ X[j])
        positive = random() < 0.5 if s == 0 else s > 0
        if positive == (y[j] == 1):
            in_a_row += 1
        else:
            w += y[j] * X[j]
            changes += 1
            in_a_row = 0
    return w, changes
