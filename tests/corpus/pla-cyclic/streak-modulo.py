# expect: correct
# One loop with a streak of N, and zero predicts +1.
import numpy as np

def pla_cyclic(X, y):
    N, d = X.shape
    w = np.zeros(d)
    i = streak = cnt = 0
    while streak < N:
        if (1 if np.dot(w, X[i]) >= 0 else -1) == y[i]:
            streak += 1
        else:
            w = w + y[i] * X[i]
            cnt += 1
            streak = 0
        i = (i + 1) % N
    return w, cnt
