# expect: updates-when-correct, never-halts
# Compares the raw score with the label, so nearly every visit updates.
import numpy as np

def pla_cyclic(X, y):
    w, c = np.zeros(len(X[0])), 0
    ok = False
    while not ok:
        ok = True
        for i in range(len(X)):
            if np.dot(w, X[i]) != y[i]:
                w = w + y[i] * X[i]
                c += 1
                ok = False
    return w, c
