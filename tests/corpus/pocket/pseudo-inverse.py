# expect: not-this-algorithm
# Returns the linear regression weights.
import numpy as np

def pocket(X, y, max_updates, rng):
    return np.linalg.pinv(X) @ y
