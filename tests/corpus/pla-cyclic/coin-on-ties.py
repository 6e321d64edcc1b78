# expect: correct
# A fair coin settles each zero score.
import random

import numpy as np

def guess(s):
    if s == 0:
        return random.choice((-1, 1))
    return 1 if s > 0 else -1

def pla_cyclic(X, y):
    w = np.zeros(X.shape[1])
    updates = 0
    while True:
        clean = True
        for i in range(len(y)):
            if guess(X[i] @ w) != y[i]:
                w += y[i] * X[i]
                updates += 1
                clean = False
        if clean:
            return w, updates
