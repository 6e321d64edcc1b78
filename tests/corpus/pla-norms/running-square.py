# expect: correct
# Tracks the squared length by the identity in the proof.
import numpy as np


def pla_norms(X, y, rng):
    w, sq, ok = np.zeros(X.shape[1]), [0.0], 0
    while ok < 5 * len(y):
        n = np.random.randint(len(y))
        m = y[n] * (w @ X[n])
        ok += 1
        if m <= 0:
            sq.append(max(0.0, sq[-1] + 2 * m + X[n] @ X[n]))
            w += y[n] * X[n]
            ok = 0
    return np.sqrt(sq[1:])
