# expect: counts-passes
# Counts the passes that had a mistake.
import numpy as np

def sweep(w, data):
    hit = False
    for x, t in data:
        if (1 if w @ x > 0 else -1) != t:
            w += t * x
            hit = True
    return hit

def pla_shuffled(X, y, rng):
    data = [(X[i], y[i]) for i in rng.permutation(len(y))]
    w, updates = np.zeros(X.shape[1]), 0
    while sweep(w, data):
        updates += 1
    return w, updates
