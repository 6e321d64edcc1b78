# expect: correct
# Draws one rng.permutation, and zero predicts -1.
import numpy as np

def pla_shuffled(X, y, rng):
    order = rng.permutation(len(y))
    w = np.zeros(X.shape[1])
    updates, clean = 0, False
    while not clean:
        clean = True
        for n in order:
            if (1 if w @ X[n] > 0 else -1) != y[n]:
                w += y[n] * X[n]
                updates += 1
                clean = False
    return w, updates
