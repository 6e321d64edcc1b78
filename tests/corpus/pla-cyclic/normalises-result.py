# expect: normalised-weights
# Scales the final weights to unit length.
import numpy as np

def pla_cyclic(X, y):
    w, k, old = np.zeros(X.shape[1]), 0, None
    while k != old:
        old = k
        for x, t in zip(X, y):
            if np.sign(w @ x) != t:
                w += t * x
                k += 1
    return w / np.linalg.norm(w), k
