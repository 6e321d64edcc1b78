# expect: stops-early
# The zip iterator is empty from the second pass on.
import numpy as np


def pla_cyclic(X, y):
    data = zip(X, y)
    w, updates = np.zeros(X.shape[1]), 0
    while True:
        errors = 0
        for x, t in data:
            if t * np.dot(w, x) <= 0:
                w += t * x
                errors += 1
        updates += errors
        if errors == 0:
            return w, updates
