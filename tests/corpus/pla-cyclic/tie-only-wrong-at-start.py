# expect: wrong-sign0
# Zero is a mistake while w is zero and counts as right afterwards.
import numpy as np

def pla_cyclic(X, y):
    w, k = np.zeros(X.shape[1]), 0
    while True:
        start = k
        for x, t in zip(X, y):
            if t * (w @ x) < 0 or not w.any():
                w = w + t * x
                k += 1
        if k == start:
            return w, k
