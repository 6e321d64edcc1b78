# expect: skips-examples, wrong-order
# Draws the order with replacement, so some rows are never seen.
import numpy as np

def pla_shuffled(X, y, rng):
    order = rng.choice(len(y), len(y))
    w, total = np.zeros(X.shape[1]), 0
    while True:
        errors = 0
        for i in order:
            if np.sign(w @ X[i]) != y[i]:
                w += y[i] * X[i]
                errors += 1
        total += errors
        if not errors:
            return w, total
