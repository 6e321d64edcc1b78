# expect: counts-passes
# Adds the per-pass flag instead of the number of updates.
import numpy as np


def sweep(w, X, y):
    changed = False
    for x, t in zip(X, y):
        if np.sign(w @ x) != t:
            w += t * x
            changed = True
    return changed

def pla_cyclic(X, y):
    w = np.zeros(X.shape[1])
    updates = 0
    while sweep(w, X, y):
        updates += 1
    return w, updates
