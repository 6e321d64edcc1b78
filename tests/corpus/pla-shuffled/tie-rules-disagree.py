# expect: wrong-sign0
# Zero is a mistake inside a pass but predicts -1 in the stop test.
import numpy as np

def pla_shuffled(X, y, rng):
    order = rng.permutation(len(y))
    w, n = np.zeros(X.shape[1]), 0
    while (np.where(X @ w > 0, 1, -1) != y).any():
        for i in order:
            if np.sign(X[i] @ w) != y[i]:
                w, n = w + y[i] * X[i], n + 1
    return w, n
