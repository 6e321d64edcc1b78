# expect: uncounted-update, wrong-start
# Starts from y0*x0 without counting that step.
import numpy as np


def pla_cyclic(X, y):
    w = y[0] * X[0]
    updates, i, run = 0, 1, 0
    while run < len(y):
        n = i % len(y)
        if y[n] * np.inner(w, X[n]) <= 0:
            w = w + y[n] * X[n]
            updates += 1
            run = 0
        else:
            run += 1
        i += 1
    return w, updates
