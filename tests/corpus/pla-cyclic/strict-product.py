# expect: never-starts
# A strict test finds no mistake at w = 0.
import numpy as np


def pla_cyclic(X, y):
    w, updates, again = np.zeros(len(X[0])), 0, True
    while again:
        again = False
        for n in range(len(X)):
            if np.dot(w, X[n]) * y[n] < 0:
                w += X[n] * y[n]
                updates += 1
                again = True
    return w, updates
