# expect: stops-early
# A cap of 100 passes.
import numpy as np


def pla_cyclic(X, y, max_epochs=100):
    w = np.zeros(X.shape[1])
    updates = 0
    for epoch in range(max_epochs):
        errors = 0
        for x, t in zip(X, y):
            if t * (x @ w) <= 0:
                w += t * x
                errors += 1
        updates += errors
        if errors == 0:
            break
    return w, updates
