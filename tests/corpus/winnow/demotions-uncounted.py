# expect: uncounted-update
# Counts only the promotions.
import numpy as np

def winnow(X, y):
    d = X.shape[1]
    w, updates = np.ones(d), 0
    while ((X @ w > d) != (y == 1)).any():
        for x, t in zip(X, y):
            if t == 1 and w @ x <= d:
                w[x == 1] *= 2
                updates += 1
            elif t == -1 and w @ x > d:
                w[x == 1] /= 2
    return w, updates
