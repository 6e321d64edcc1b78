# expect: correct
# w += w*x doubles, w -= w*x/2 halves; a tie predicts +1.
import numpy as np


def winnow(X, y):
    N, d = X.shape
    w = np.ones(d, dtype=np.float32)
    i = ok = updates = 0
    while ok < N:
        x = X[i]
        if (x @ w >= d) == (y[i] == 1):
            ok += 1
        else:
            if y[i] == 1:
                w += w * x
            else:
                w -= w * x / 2
            updates, ok = updates + 1, 0
        i = (i + 1) % N
    return w, updates
