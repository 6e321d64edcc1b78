# expect: uncounted-update
# The counter is cleared every pass, so it always comes back as 0.
import numpy as np

def pla_shuffled(X, y, rng):
    order = rng.permutation(len(y))
    w = np.zeros(X.shape[1])
    while True:
        updates = 0
        for i in order:
            if np.sign(w @ X[i]) != y[i]:
                w += y[i] * X[i]
                updates += 1
        if updates == 0:
            return w, updates
