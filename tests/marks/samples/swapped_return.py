import numpy as np

def pla_random(X, y, rng):
    
    N = len(X)
    w = np.zeros(X.shape[1])
    t = ok = steps = 0
    while ok < 2 * N:
        i = rng.integers(N)
        steps += 1
        if (1 if w @ X[i] >= 0 else -1) != y[i]:
            w = w + y[i] * X[i]
            t += 1
            ok = 0
        else:
            ok += 1
    return t, w
