# expect: counts-visits
# The counter sits outside the if.
import numpy as np

def pla_shuffled(X, y, rng):
    idx = np.random.permutation(len(X))
    w = np.zeros(X.shape[1])
    updates, halt = 0, False
    while not halt:
        halt = True
        for i in idx:
            if y[i] * np.dot(w, X[i]) <= 0:
                w += y[i] * X[i]
                halt = False
            updates += 1
    return w, updates
