# expect: wrong-threshold, stops-early
# Uses d//2 and three fixed passes.
import numpy as np

def winnow(X, y):
    w, u = np.ones(X.shape[1]), 0
    for x, t in list(zip(X, y)) * 3:
        if (w @ x > len(w) // 2) != (t > 0):
            w[x > 0] *= 2.0 ** t
            u += 1
    return w, u
