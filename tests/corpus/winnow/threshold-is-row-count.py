# expect: wrong-threshold
# Uses the number of examples as the threshold.
import numpy as np

def winnow(X, y):
    theta = len(X)
    w, updates = np.ones(len(X[0])), 0
    while True:
        mark = updates
        for x, t in zip(X, y):
            if (1 if x.dot(w) >= theta else -1) != t:
                w, updates = w * np.exp2(t * x), updates + 1
        if mark == updates:
            return w, updates
