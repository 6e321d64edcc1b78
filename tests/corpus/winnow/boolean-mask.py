# expect: correct
# Scales through a boolean mask, and a tie predicts -1.
import numpy as np

def winnow(X, y):
    d = X.shape[1]
    w = np.ones(d)
    updates, clean = 0, False
    while not clean:
        clean = True
        for x, t in zip(X, y):
            if (1 if w @ x > d else -1) != t:
                w[x == 1] *= 2 if t == 1 else 0.5
                updates += 1
                clean = False
    return w, updates
