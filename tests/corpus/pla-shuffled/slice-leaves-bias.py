# expect: bias-not-updated, never-halts
# Updates only w[1:].
import numpy as np

def pla_shuffled(X, y, rng):
    order = rng.permutation(len(y))
    w = np.zeros(X.shape[1])
    n, busy = 0, True
    while busy:
        busy = False
        for i in order:
            if np.sign(w @ X[i]) != y[i]:
                w[1:] += y[i] * X[i, 1:]
                n, busy = n + 1, True
    return w, n
