# expect: updates-when-correct, stops-early
# Compares the raw score with the label, for at most 100 passes.
import numpy as np


def pla_cyclic(X, y, epochs=100):
    w, updates = np.zeros(X.shape[1]), 0
    for _ in range(epochs):
        before = updates
        for x, t in zip(X, y):
            if w @ x != t:
                w += t * x
                updates += 1
        if before == updates:
            break
    return w, updates
