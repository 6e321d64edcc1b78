# expect: out-of-memory, never-halts
# Tests the total count for zero and stores every visit's Gram matrix for ever.
import numpy as np

def pla_cyclic(X, y):
    w, updates, history = np.zeros(X.shape[1]), 0, []
    while True:
        for x, t in zip(X, y):
            history.append((w.copy(), X @ X.T))
            if t * (w @ x) <= 0:
                w += t * x
                updates += 1
        if updates == 0:
            return w, updates
