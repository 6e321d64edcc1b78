# problem: pla-cyclic
# wrong: count-off-by-one | return updates | return updates + 1
import numpy as np


def correct(v, x, y):
    v += y * x


def pla(X, Y):
    w, updates = np.zeros(X.shape[1]), 0
    while (np.where(X @ w > 0, 1, -1) != Y).any():
        for x, y in zip(X, Y):
            if (1 if w @ x > 0 else -1) != y:
                correct(w, x, y)
                updates += 1
    return updates
