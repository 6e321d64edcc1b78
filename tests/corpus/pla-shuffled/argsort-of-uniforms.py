# expect: correct
# Orders by uniform keys and hands over to a cyclic routine.
import numpy as np

def cyclic(X, y):
    w, t = np.zeros(X.shape[1]), 0
    while True:
        t0 = t
        for x, label in zip(X, y):
            if label * x.dot(w) <= 0:
                w, t = w + label * x, t + 1
        if t0 == t:
            return w, t

def pla_shuffled(X, y, rng):
    p = np.argsort(rng.random(len(y)))
    return cyclic(X[p], y[p])
