# expect: wrong-update-sign, stops-early
# Halves on positives, doubles on negatives, and ends after 20 passes.
import numpy as np

def winnow(X, y):
    w, updates = np.ones(X.shape[1]), 0
    for _ in range(20):
        for x, t in zip(X, y):
            pred = 1 if w @ x > len(w) else -1
            if pred != t:
                w[x == 1] *= 2.0 ** pred
                updates += 1
    return w, updates
