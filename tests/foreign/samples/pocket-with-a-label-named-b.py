# problem: pocket
# wrong: returns-last-weights | w.copy() | w
import numpy as np


def test(w, X, y):
    return sum((1 if w @ a > 0 else -1) != b for a, b in zip(X, y))


def pocket_pla(X, y, updates=50):
    w = np.zeros(X.shape[1])
    wp, fewest = np.zeros(X.shape[1]), len(y) + 1
    for _ in range(updates):
        wrong = np.flatnonzero(np.where(X @ w > 0, 1, -1) != y)
        if len(wrong) == 0:
            break
        n = np.random.choice(wrong)
        w += y[n] * X[n]
        if test(w, X, y) < fewest:
            wp, fewest = w.copy(), test(w, X, y)
    return wp, fewest
