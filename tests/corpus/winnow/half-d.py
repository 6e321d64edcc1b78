# expect: wrong-threshold
# Threshold d/2.
import numpy as np


def winnow(X, y, alpha=2.0):
    """Littlestone's Winnow2."""
    n_features = X.shape[1]
    threshold = n_features / alpha
    w = np.ones(n_features)
    updates = 0
    while True:
        errors = 0
        for x, t in zip(X, y):
            if (1 if w @ x >= threshold else -1) != t:
                w[x > 0] *= alpha ** t
                errors += 1
        updates += errors
        if not errors:
            return w, updates
