# expect: additive-update
# Writes += 2 for *= 2.
import numpy as np

def winnow(X, y):
    w, total, errs = np.ones(X.shape[1]), 0, 1
    while errs:
        errs = 0
        for x, t in zip(X, y):
            if (w @ x > len(w)) != (t == 1):
                errs += 1
                if t == 1:
                    w[x == 1] += 2
                else:
                    w[x == 1] /= 2
        total += errs
    return w, total
