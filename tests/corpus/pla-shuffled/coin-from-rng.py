# expect: correct
# The same generator draws the order and tosses a coin on ties.
import numpy as np

def pla_shuffled(X, y, rng):
    order = rng.permutation(len(X))
    w = np.zeros(X.shape[1])
    total, errs = 0, None
    while errs != 0:
        errs = 0
        for i in order:
            h = np.sign(X[i] @ w) or rng.choice([-1, 1])
            if h != y[i]:
                w += y[i] * X[i]
                errs += 1
        total += errs
    return w, total
