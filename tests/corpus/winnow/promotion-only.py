# expect: no-demotion
# Ignores mistakes on negative examples.
import numpy as np

def winnow(X, y):
    d = X.shape[1]
    w, updates, moved = np.ones(d), 0, True
    while moved:
        moved = False
        for x, t in zip(X, y):
            if t == 1 and w @ x <= d:
                w[x == 1] *= 2
                updates, moved = updates + 1, True
    return w, updates
