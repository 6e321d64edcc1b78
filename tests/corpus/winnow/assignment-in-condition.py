# expect: syntax-error
# Writes = for == in a condition.
import numpy as np

def winnow(X, y):
    w, u = np.ones(X.shape[1]), 0
    while ((X @ w > len(w)) != (y > 0)).any():
        for x, t in zip(X, y):
            if (x @ w > len(w)) != (t > 0):
                if t = 1:
                    w[x > 0] *= 2
                else:
                    w[x > 0] /= 2
                u += 1
    return w, u
