# expect: correct
# The pocket starts with zero, and zero predicts -1.
import numpy as np

def mistakes(w, X, y):
    return np.flatnonzero(np.where(X @ w > 0, 1, -1) != y)

def pocket(X, y, max_updates, rng):
    w = np.zeros(X.shape[1])
    wrong = mistakes(w, X, y)
    best, fewest = w.copy(), len(wrong)
    for _ in range(max_updates):
        if len(wrong) == 0:
            break
        n = rng.choice(wrong)
        w += y[n] * X[n]
        wrong = mistakes(w, X, y)
        if len(wrong) < fewest:
            best, fewest = w.copy(), len(wrong)
    return best
