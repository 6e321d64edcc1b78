# expect: out-of-memory, never-halts
# Turns an endless cycle into a list.
from itertools import cycle

import numpy as np

def pla_shuffled(X, y, rng):
    visits = list(cycle(rng.permutation(len(y))))
    w, streak, updates = np.zeros(X.shape[1]), 0, 0
    for i in visits:
        streak += 1
        if np.sign(w @ X[i]) != y[i]:
            w, streak, updates = w + y[i] * X[i], 0, updates + 1
        if streak == len(y):
            return w, updates
