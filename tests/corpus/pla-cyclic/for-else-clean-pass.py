# expect: correct
# A look-ahead with for/else ends the run, and zero predicts -1.
import numpy as np

def sign(v):
    return 1 if v > 0 else -1

def pla_cyclic(X, y):
    w = np.zeros(X.shape[1])
    updates = 0
    while True:
        for x, t in zip(X, y):
            if sign(w @ x) != t:
                break
        else:
            return w, updates
        for x, t in zip(X, y):
            if sign(w @ x) != t:
                w += t * x
                updates += 1
