# expect: wrong-update-sign
import numpy as np


def pla_norms(X, y, rng):
    w, lengths, streak = np.zeros(X.shape[1]), [], 0
    while streak < 5 * len(y):
        n = rng.integers(len(y))
        streak += 1
        if y[n] * (w @ X[n]) <= 0:
            w -= y[n] * X[n]
            lengths.append(np.linalg.norm(w))
            streak = 0
    return lengths
