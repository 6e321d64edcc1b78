# expect: correct
# A fair coin settles a score equal to the threshold.
import numpy as np

def winnow(X, y):
    w, total = np.ones(X.shape[1]), 0
    while True:
        errors = 0
        for x, t in zip(X, y):
            h = np.sign(w @ x - len(w))
            if h == 0:
                h = 1 if np.random.rand() < 0.5 else -1
            if h != t:
                w = np.where(x > 0, w * 2.0 ** t, w)
                errors += 1
        if errors == 0:
            return w, total
        total += errors
