# expect: correct
# Draws all its uniforms first, starts with an empty pocket, and zero predicts +1.
import numpy as np

def pocket(X, y, max_updates, rng):
    w = np.zeros(X.shape[1])
    best, record = w, len(y) + 1
    bad = np.flatnonzero(y < 0)
    for u in rng.random(max_updates):
        if bad.size == 0:
            break
        n = bad[int(u * bad.size)]
        w = w + y[n] * X[n]
        bad = np.flatnonzero(np.where(X @ w >= 0, 1, -1) != y)
        if bad.size < record:
            best, record = w, bad.size
            print("new record", record)
    return best.tolist()
