# expect: never-halts
# Shuffles X but not y.
import numpy as np


def pla_shuffled(X, y, rng):
    X = rng.permutation(X)
    w = np.zeros(X.shape[1])
    t = 0
    while True:
        finished = True
        for i in range(len(X)):
            if y[i] * (w @ X[i]) <= 0:
                w += y[i] * X[i]
                t += 1
                finished = False
        if finished:
            return w, t
