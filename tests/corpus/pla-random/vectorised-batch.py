# expect: correct
# Draws 5N picks at once and discards those after the first mistake.
import numpy as np

def pla_random(X, y, rng):
    w, updates = np.zeros(X.shape[1]), np.int64(0)
    while True:
        picks = rng.integers(0, len(y), size=5 * len(y))
        bad = picks[y[picks] * (X[picks] @ w) <= 0]
        if bad.size == 0:
            return w, updates
        w += y[bad[0]] * X[bad[0]]
        updates += 1
