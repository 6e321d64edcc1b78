# expect: counts-visits
# The counter is outside the if.
import numpy as np


def pla_shuffled(X, y, rng):
    order = list(range(len(y)))
    rng.shuffle(order)
    w, updates, halt = np.zeros(X.shape[1]), 0, False
    while not halt:
        halt = True
        for n in order:
            if y[n] * np.dot(w, X[n]) <= 0:
                w += y[n] * X[n]
                halt = False
            updates += 1
    return w, updates
