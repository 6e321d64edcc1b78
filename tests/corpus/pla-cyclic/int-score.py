# expect: updates-when-correct
# int() truncates the score, so correct scores below 1 cause updates.
import numpy as np


def pla_cyclic(X, y):
    w = np.zeros(X.shape[1])
    updates = 0
    again = True
    while again:
        again = False
        for x, t in zip(X, y):
            if np.sign(int(w @ x)) != t:
                w = w + t * x
                updates += 1
                again = True
    return w, updates
