# expect: scaled-update
# Sets the active weights to zero instead of halving them.
import numpy as np

def winnow(X, y):
    d = X.shape[1]
    w, updates = np.ones(d), 0
    while ((X @ w > d) != (y > 0)).any():
        for x, t in zip(X, y):
            if (w @ x > d) != (t > 0):
                w[x == 1] *= 2 if t > 0 else 0
                updates += 1
    return w, updates
