# expect: updates-when-correct, stops-early
# Compares the raw score with the label for ten fixed passes.
import numpy as np

def pla_shuffled(X, y, rng):
    w, updates = np.zeros(X.shape[1]), 0
    for i in np.tile(rng.permutation(len(y)), 10):
        if X[i].dot(w) != y[i]:
            w += y[i] * X[i]
            updates += 1
    return w, updates
