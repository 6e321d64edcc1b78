# expect: never-starts
# Only a negative margin is a mistake, so zero weights look perfect.
import numpy as np

def pla_cyclic(X, y):
    w, k = np.zeros(X.shape[1]), 0
    again = True
    while again:
        again = False
        for x, t in zip(X, y):
            if t * (w @ x) < 0:
                w += t * x
                k += 1
                again = True
    return w, k
