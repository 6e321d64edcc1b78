# expect: wrong-update-sign
# Steps away from the chosen example.
import numpy as np

def pocket(X, y, max_updates, rng):
    w, met = np.zeros(X.shape[1]), []
    for _ in range(max_updates):
        n = rng.choice(np.flatnonzero(np.sign(X @ w) != y))
        w = w - y[n] * X[n]
        met.append((np.sum(np.sign(X @ w) != y), w))
        if met[-1][0] == 0:
            break
    return min(met, key=lambda pair: pair[0])[1]
