# problem: pocket
# wrong: returns-last-weights | best_w = w.copy() | best_w = w
import numpy as np


def err(w, X, y):
    return np.mean(np.where(X @ w > 0, 1, -1) != y)


def pocket(X_train, y_train, X_test, y_test, iterations=50):
    w = np.zeros(X_train.shape[1])
    best_w, best_err = np.zeros_like(w), 2
    for _ in range(iterations):
        wrong = np.flatnonzero(np.where(X_train @ w > 0, 1, -1) != y_train)
        if wrong.size == 0:
            break
        n = np.random.choice(wrong)
        w += y_train[n] * X_train[n]
        if err(w, X_train, y_train) < best_err:
            best_err = err(w, X_train, y_train)
            best_w = w.copy()
    return err(best_w, X_test, y_test)
