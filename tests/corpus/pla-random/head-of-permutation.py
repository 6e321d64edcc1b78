# expect: correct
# Each pick is the head of a new permutation, and a window holds the outcomes.
from collections import deque

import numpy as np

def pla_random(X, y, rng):
    recent = deque([False], maxlen=5 * len(y))
    w, k = np.zeros(X.shape[1]), 0
    while not all(recent):
        n = rng.permutation(len(y))[0]
        recent.append(np.sign(w @ X[n]) == y[n])
        if not recent[-1]:
            w, k = w + y[n] * X[n], k + 1
    return w.tolist(), k
