# expect: never-starts
# A mistake needs the opposite sign, which a zero score never has.
import numpy as np

def pla_shuffled(X, y, rng):
    order = rng.permutation(len(y))
    w, updates = np.zeros(X.shape[1]), 0
    while True:
        seen = updates
        for n in order:
            if np.sign(w @ X[n]) == -y[n]:
                w += y[n] * X[n]
                updates += 1
        if seen == updates:
            return w, updates
