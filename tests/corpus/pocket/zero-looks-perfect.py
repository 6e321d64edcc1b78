# expect: never-starts
# Only negative margins are mistakes, so it stops at once.
import numpy as np

def pocket(X, y, max_updates, rng):
    w = best = np.zeros(X.shape[1])
    for _ in range(max_updates):
        bad = np.where(y * X.dot(w) < 0)[0]
        if len(bad) == 0:
            break
        n = rng.choice(bad)
        w = w + y[n] * X[n]
        if sum(y * X.dot(w) < 0) < sum(y * X.dot(best) < 0):
            best = w
    return best
