# expect: scaled-update
# An int array truncates halves to 0.
import numpy as np


def winnow(X, y):
    d = X.shape[1]
    w = np.array([1] * d)
    k, done = 0, False
    while not done:
        done = True
        for x, t in zip(X, y):
            if (1 if w @ x >= d else -1) != t:
                for i in np.flatnonzero(x):
                    w[i] = w[i] * 2 if t == 1 else w[i] / 2
                k += 1
                done = False
    return w, k
