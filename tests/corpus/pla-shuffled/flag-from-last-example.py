# expect: stops-early
# The flag reflects only the last example of the pass.
import numpy as np

def pla_shuffled(X, y, rng):
    order = rng.permutation(len(y))
    w, updates, done = np.zeros(X.shape[1]), 0, False
    while not done:
        for i in order:
            done = np.sign(w @ X[i]) == y[i]
            if not done:
                w += y[i] * X[i]
                updates += 1
    return w, updates
