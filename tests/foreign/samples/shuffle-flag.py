# problem: pla-cyclic pla-shuffled
# wrong: count-off-by-one | return updates, w | return updates + 1, w
import numpy as np


def PLA(X, Y, is_random=False, eta=1.0, verbose=True, seed=1126):
    index = np.arange(len(X))
    if is_random:
        np.random.seed(seed)
        np.random.shuffle(index)
    w = np.zeros(X.shape[1])
    updates = 0
    while (Y * (X @ w) <= 0).any():
        for i in index:
            if Y[i] * (X[i] @ w) <= 0:
                w += eta * Y[i] * X[i]
                updates += 1
    if verbose:
        print("updates:", updates)
    return updates, w
