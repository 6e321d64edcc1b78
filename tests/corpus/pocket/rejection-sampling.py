# expect: correct
# Picks any row until it finds a mistake.
import numpy as np

def pocket(X, y, max_updates, rng):
    w = np.zeros(X.shape[1])
    wp = np.array(w)
    miss = np.sign(X @ w) != y
    ep, done = miss.sum(), 0
    while done < max_updates and miss.any():
        i = np.random.randint(len(y))
        if not miss[i]:
            continue
        w += y[i] * X[i]
        done += 1
        miss = np.sign(X @ w) != y
        if miss.sum() < ep:
            wp[:], ep = w, miss.sum()
    return wp
