# expect: streak-not-reset
# A mistake does not clear the run of correct visits.
from itertools import cycle

import numpy as np

def winnow(X, y):
    w, right, wrong = np.ones(X.shape[1]), 0, 0
    for x, t in cycle(zip(X, y)):
        if (w @ x > len(w)) == (t > 0):
            right += 1
        else:
            w, wrong = w * 2.0 ** (t * x), wrong + 1
        if right == len(y):
            return w, wrong
