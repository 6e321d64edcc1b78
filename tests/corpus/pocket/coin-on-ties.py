# expect: correct
# Tosses a coin for every zero score each time that it classifies the data.
import numpy as np

def pocket(X, y, max_updates, rng):
    def wrong(w):
        h = np.sign(X @ w)
        h[h == 0] = rng.choice([-1, 1], size=int((h == 0).sum()))
        return np.flatnonzero(h != y)

    w = np.zeros(X.shape[1])
    bad = wrong(w)
    best, least = w, len(bad)
    for _ in range(max_updates):
        if not len(bad):
            break
        n = rng.choice(bad)
        w = w + y[n] * X[n]
        bad = wrong(w)
        if len(bad) < least:
            best, least = w, len(bad)
    return best
