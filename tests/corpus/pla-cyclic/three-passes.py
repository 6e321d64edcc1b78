# expect: stops-early
# Makes three fixed passes.
import numpy as np

def pla_cyclic(X, y):
    w = np.zeros(X.shape[1])
    updates = 0
    for _ in range(3):
        for x, t in zip(X, y):
            if np.sign(w @ x) != t:
                w += t * x
                updates += 1
    return w, updates
