# expect: updates-when-correct, never-halts, bad-return
# Doubles on every positive example of a pass, right or wrong.
import numpy as np

def winnow(X, y):
    d = X.shape[1]
    w, updates = np.ones(d), 0
    while ((X @ w > d) != (y > 0)).any():
        for x, t in zip(X, y):
            if t > 0 or w @ x > d:
                w[x == 1] *= 2.0 ** t
                updates += 1
    return w, updates
