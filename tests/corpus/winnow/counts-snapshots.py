# expect: count-off-by-one
# Counts snapshots of w, including the first.
import numpy as np

def winnow(X, y):
    d = X.shape[1]
    hist = [np.ones(d)]
    while True:
        size = len(hist)
        for x, t in zip(X, y):
            if (hist[-1] @ x >= d) != (t == 1):
                hist.append(hist[-1] * np.exp2(t * x))
        if size == len(hist):
            return hist[-1], size
