# expect: hard-coded-shape, crashed
# Five weights whatever the data.
import numpy as np


def pla_cyclic(X, y):
    w = np.array([0., 0., 0., 0., 0.])
    t = 0
    while True:
        t0 = t
        for i in range(len(X)):
            if (1 if np.dot(w, X[i]) > 0 else -1) != y[i]:
                w += y[i] * X[i]
                t += 1
        if t == t0:
            return w, t
