# expect: wrong-sign0
# A tie is a mistake inside a pass but is accepted by the stop test.
import numpy as np

def winnow(X, y):
    d = X.shape[1]
    w, updates = np.ones(d), 0
    while (y * (X @ w - d) < 0).any():
        for x, t in zip(X, y):
            if t * (x @ w - d) <= 0:
                w[x == 1] *= 2.0 ** t
                updates += 1
    return w, updates
