# expect: wrong-start
# Confuses x0 with w0 and starts the bias at 1.
import numpy as np

def pla_random(X, y, rng):
    w = np.zeros(X.shape[1])
    w[0] = 1
    s = u = 0
    while s < len(y) * 5:
        j = rng.integers(0, len(y))
        if np.sign(X[j] @ w) == y[j]:
            s += 1
            continue
        w += y[j] * X[j]
        s, u = 0, u + 1
    return w, u
