# expect: correct
# Uses np.random.shuffle and a column of weights.
import numpy as np

def pla_shuffled(X, y, rng):
    seq = np.arange(X.shape[0])
    np.random.shuffle(seq)
    w = np.zeros((X.shape[1], 1))
    steps = 0
    while (y * (X @ w).ravel() <= 0).any():
        for i in seq:
            if y[i] * (X[i] @ w)[0] <= 0:
                w += y[i] * X[[i]].T
                steps += 1
    print(f"updates: {steps}")
    return w, steps
