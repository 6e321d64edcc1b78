# expect: skips-examples, stops-early
# Takes the first row for a header and makes a single pass.
import numpy as np

def pla_cyclic(X, y):
    w, m = np.zeros(X.shape[1]), 0
    for x, t in zip(X[1:], y[1:]):
        if np.sign(w @ x) != t:
            w = w + t * x
            m += 1
    return w, m
