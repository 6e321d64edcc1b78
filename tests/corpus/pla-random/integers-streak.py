# expect: correct
# One rng.integers call per pick, and zero predicts -1.
import numpy as np

def pla_random(X, y, rng):
    N = len(y)
    w = np.zeros(X.shape[1])
    streak = updates = 0
    while streak < 5 * N:
        n = rng.integers(N)
        if (1 if w @ X[n] > 0 else -1) != y[n]:
            w += y[n] * X[n]
            updates += 1
            streak = 0
        else:
            streak += 1
    return w, updates
