# expect: bad-return
# Prints the result and returns nothing.
# share: other-interface
import numpy as np

def pla_random(X, y, rng):
    w, run, count = np.zeros(X.shape[1]), 0, 0
    while run < 5 * len(X):
        i = rng.choice(len(X))
        run += 1
        if np.sign(X[i] @ w) != y[i]:
            w, run, count = w + y[i] * X[i], 0, count + 1
    print(w, count)
