import numpy as np

def pla_random(X, y, rng):
    N = len(y); w = np.zeros(X.shape[1]); u = 0; s = 0
    while s < min(5*N, 500):
        n = rng.integers(N)
        if y[n]*(w@X[n]) <= 0:
            w = w + y[n]*X[n]; u += 1; s = 0
        else: s += 1
    return w, u
