# expect: correct
# A for/else over 5N picks with rng.choice, and zero is a mistake.
import numpy as np

def pla_random(X, y, rng):
    w, t = np.zeros(X.shape[1]), 0
    while True:
        for _ in range(5 * len(X)):
            i = rng.choice(len(X))
            if np.sign(X[i].dot(w)) != y[i]:
                w, t = w + y[i] * X[i], t + 1
                break
        else:
            return w, t
