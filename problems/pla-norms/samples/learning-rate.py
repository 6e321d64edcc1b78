# expect: scaled-update
import numpy as np


def pla_norms(X, y, rng):
    w = np.zeros(X.shape[1])
    lengths = []
    streak = 0
    while streak < 5 * len(y):
        n = rng.integers(len(y))
        streak += 1
        if (1 if w @ X[n] > 0 else -1) != y[n]:
            w += 0.1 * y[n] * X[n]
            lengths.append(np.linalg.norm(w))
            streak = 0
    return lengths
