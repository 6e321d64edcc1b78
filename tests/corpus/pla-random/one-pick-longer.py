# expect: correct
# Uses np.random.randint and waits for 5N+1 correct picks.
import numpy as np

def pla_random(X, y, rng):
    N, d = X.shape
    w = np.zeros(d)
    ok, cnt = 0, 0
    while ok <= 5 * N:
        k = np.random.randint(0, N)
        ok += 1
        if y[k] * np.dot(w, X[k]) <= 0:
            w = w + y[k] * X[k]
            ok, cnt = 0, cnt + 1
    return w, cnt
