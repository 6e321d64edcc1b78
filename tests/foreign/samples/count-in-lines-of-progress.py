# problem: pla-cyclic
# wrong: restarts-scan | continue | break
import numpy as np


def pla(X, Y):
    w, it, before = np.zeros(X.shape[1]), 0, None
    while it != before:
        before = it
        for x, y in zip(X, Y):
            if (1 if w @ x > 0 else -1) != y:
                w, it = w + y * x, it + 1
                print("iter %d: w = %s" % (it, w))
                continue
