# expect: counts-visits
# Returns the number of picks.
import numpy as np

def pla_random(X, y, rng):
    w = np.zeros(X.shape[1])
    t = last_mistake = 0
    while t - last_mistake < 5 * len(y):
        t += 1
        n = np.random.randint(len(y))
        if (1 if w @ X[n] > 0 else -1) != y[n]:
            w += y[n] * X[n]
            last_mistake = t
    return w, t
