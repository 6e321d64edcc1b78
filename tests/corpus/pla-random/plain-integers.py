# expect: correct
# rng.integers; zero predicts -1; a generous cap.
import numpy as np


def pla_random(X, y, rng, patience=5, max_picks=10**9):
    N, d = X.shape
    w, streak, updates = np.zeros(d), 0, 0
    for _ in range(max_picks):
        n = rng.integers(0, N - 1, endpoint=True)
        if (1 if w @ X[n] > 0 else -1) == y[n]:
            streak += 1
            if streak == patience * N:
                break
        else:
            w += y[n] * X[n]
            streak = 0
            updates += 1
    return w, updates
