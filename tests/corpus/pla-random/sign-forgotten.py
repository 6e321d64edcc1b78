# expect: updates-when-correct, never-halts
# Tests the raw score for equality with the label.
import numpy as np

def pla_random(X, y, rng):
    w, good, t = np.zeros(X.shape[1]), 0, 0
    while good < 5 * len(X):
        k = rng.choice(len(X))
        if np.dot(X[k], w) == y[k]:
            good += 1
        else:
            w, good, t = w + y[k] * X[k], 0, t + 1
    return w, t
