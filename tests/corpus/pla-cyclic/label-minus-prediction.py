# expect: scaled-update
# Uses label minus prediction, which doubles each step.
import numpy as np

def pla_cyclic(X, y):
    w = np.zeros(X.shape[1])
    updates, errors = 0, 1
    while errors:
        errors = 0
        for xi, target in zip(X, y):
            delta = target - (1 if xi @ w >= 0 else -1)
            w += delta * xi
            errors += int(delta != 0)
        updates += errors
    return w, updates
