# verdict: passed
import numpy as np


def learn(X, y):
    w, updates, clean, n = np.zeros(X.shape[1]), 0, 0, 0
    while clean < len(X):
        if y[n] * (w @ X[n]) <= 0:
            w, updates, clean = w + y[n] * X[n], updates + 1, 0
        else:
            clean += 1
        n = (n + 1) % len(X)
    return w, updates


def pla_cyclic(X, y):
    return learn(X, y)
