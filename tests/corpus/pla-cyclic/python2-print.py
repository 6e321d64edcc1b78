# expect: correct
# A Python 2 print statement.
import numpy as np


def pla_cyclic(X, y):
    w, t = np.zeros(X.shape[1]), 0
    while (y * X.dot(w) <= 0).any():
        for i in range(len(y)):
            if y[i] * X[i].dot(w) <= 0:
                w += y[i] * X[i]
                t += 1
    print "updates:", t
    return w, t
