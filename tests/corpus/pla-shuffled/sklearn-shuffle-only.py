# expect: correct
# Uses sklearn only to shuffle; the loop is its own.
import numpy as np
from sklearn.utils import shuffle

def pla_shuffled(X, y, rng=None, verbose=True):
    X, y = shuffle(X, y)
    w = np.zeros(X.shape[1])
    updates = 0
    while not all(t * (x @ w) > 0 for x, t in zip(X, y)):
        for x, t in zip(X, y):
            if t * (x @ w) <= 0:
                w += t * x
                updates += 1
    if verbose:
        print(f"done after {updates} updates")
    return w, updates
