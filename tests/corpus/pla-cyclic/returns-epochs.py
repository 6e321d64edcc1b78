# expect: counts-passes
# Returns the number of passes.
import itertools

import numpy as np

def pla_cyclic(X, y):
    w = np.zeros(X.shape[1])
    for epoch in itertools.count(1):
        changed = False
        for x, t in zip(X, y):
            if t * np.dot(x, w) <= 0:
                w += t * x
                changed = True
        if not changed:
            return w, epoch
