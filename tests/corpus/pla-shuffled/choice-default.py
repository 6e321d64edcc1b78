# expect: wrong-order, skips-examples
# choice() draws with replacement, so rows are left out.
import numpy as np


def pla_shuffled(X, y, rng):
    pick = rng.choice(len(y), size=len(y))
    X, y = X[pick], y[pick]
    w = np.zeros(X.shape[1])
    t = 0
    while True:
        old = t
        for x, s in zip(X, y):
            if np.sign(x @ w) != s:
                w += s * x
                t += 1
        if old == t:
            return w, t
