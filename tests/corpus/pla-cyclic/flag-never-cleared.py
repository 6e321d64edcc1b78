# expect: never-halts
# The mistake flag is never cleared between passes.
import numpy as np

def pla_cyclic(X, y):
    w = np.zeros(X.shape[1])
    updates = 0
    mistake = True
    while mistake:
        for x, t in zip(X, y):
            if np.sign(w @ x) != t:
                w += t * x
                updates += 1
                mistake = True
    return w, updates
