# expect: wrong-patience
# Stops after N correct picks in a row.
import numpy as np

def pla_random(X, y, rng):
    w, updates = np.zeros(X.shape[1]), 0
    while True:
        for _ in y:
            n = rng.integers(len(y))
            if y[n] * (w @ X[n]) <= 0:
                w += y[n] * X[n]
                updates += 1
                break
        else:
            return w, updates
