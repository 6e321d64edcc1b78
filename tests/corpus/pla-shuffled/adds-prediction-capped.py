# expect: wrong-update-sign, stops-early
# Adds the prediction times x and gives up after 50 passes.
import numpy as np

def pla_shuffled(X, y, rng):
    order = rng.permutation(len(y))
    w, updates = np.zeros(X.shape[1]), 0
    for epoch in range(50):
        for n in order:
            pred = 1 if w @ X[n] > 0 else -1
            if pred != y[n]:
                w += pred * X[n]
                updates += 1
    return w, updates
