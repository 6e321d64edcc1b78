# problem: pla-cyclic
# notes: hard-coded-shape
# wrong: count-off-by-one | updates = 0 | updates = 1
import numpy as np


def pla(X, y):
    w = np.zeros(5)
    updates = 0
    while True:
        before = updates
        for i in range(400):
            if np.sign(np.dot(w, X[i])) != y[i]:
                w = w + y[i] * X[i]
                updates += 1
        if updates == before:
            return w, updates
