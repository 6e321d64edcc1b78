# problem: pla-cyclic
# wrong: count-off-by-one | w, updates | w, updates + 1
import numpy as np


def pla(X, Y):
    w, updates, before = np.zeros(X.shape[1]), 0, None
    while updates != before:
        before = updates
        for x, (label,) in zip(X.values, Y.values):
            if label * (w @ x) <= 0:
                w = w + label * x
                updates += 1
    return w, updates
