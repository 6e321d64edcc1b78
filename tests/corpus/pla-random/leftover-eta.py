# expect: scaled-update
# Multiplies each step by 0.6211.
import numpy as np

def pla_random(X, y, rng, eta=0.6211):
    w, updates = np.zeros(X.shape[1]), 0
    need = 5 * len(y)
    while need > 0:
        n = rng.choice(len(y))
        need -= 1
        if np.sign(w @ X[n]) != y[n]:
            w += eta * y[n] * X[n]
            updates += 1
            need = 5 * len(y)
    return w, updates
