# expect: correct
# Rotates a deque of examples and uses half of label minus prediction.
from collections import deque

import numpy as np

def pla_cyclic(X, y):
    queue = deque(zip(X, y))
    w = np.zeros(X.shape[1])
    left, fixes = len(queue), 0
    while left:
        x, t = queue[0]
        queue.rotate(-1)
        err = (t - np.where(w @ x < 0, -1, 1)) / 2
        w = w + err * x
        fixes += int(err != 0)
        left = len(queue) if err else left - 1
    return w, fixes
