# expect: wrong-order, scaled-update
# Reverses the order after every pass, with a rate of 0.1.
import numpy as np


def pla_cyclic(X, y, eta=0.1):
    rows = list(zip(X, y))
    w, updates = np.zeros(X.shape[1]), 0
    while min(y * (X @ w)) <= 0:
        seen = []
        while rows:
            x, t = rows.pop(0)
            seen.insert(0, (x, t))
            if t * (x @ w) <= 0:
                w += eta * t * x
                updates += 1
        rows = seen
    return w, updates
