# expect: correct
# Folds y into X in place, and takes the argmin over a table of weights.
import numpy as np


def pocket(X, y, max_updates, rng):
    assert X.shape[0] == y.shape[0]
    X *= y[:, None]
    gen = np.random.default_rng()
    W, E = [np.zeros(X.shape[1])], [len(X)]
    while len(W) - 1 < max_updates and E[-1] > 0:
        W.append(W[-1] + gen.choice(X[X @ W[-1] <= 0]))
        E.append(int((X @ W[-1] <= 0).sum()))
    return W[np.argmin(E)]
