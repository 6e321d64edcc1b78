# expect: correct
# Jumps to the next mistake at or after the cursor and returns a numpy count.
import numpy as np

def pla_cyclic(X, y):
    w = np.zeros_like(X[0])
    cursor, t = 0, np.int64(0)
    while (bad := np.flatnonzero(np.sign(X @ w) != y)).size:
        n = bad[np.searchsorted(bad, cursor) % bad.size]
        w += X[n] * y[n]
        cursor = n + 1
        t += 1
    return w, t
