# expect: picks-last-mistake
# Scans everything and corrects only the last mistake seen.
import numpy as np

def find_error(w, X, y):
    found = None
    for i in range(len(X)):
        if np.sign(w.dot(X[i])) != y[i]:
            found = i
    return found

def pla_cyclic(X, y):
    w, count = np.zeros(X.shape[1]), 0
    while (i := find_error(w, X, y)) is not None:
        w += y[i] * X[i]
        count += 1
    return w, count
