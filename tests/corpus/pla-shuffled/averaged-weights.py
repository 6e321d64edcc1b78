# expect: unnamed
# Returns the mean of the weights that it met.
# share: one-mistake
import numpy as np

def pla_shuffled(X, y, rng):
    p = rng.permutation(len(y))
    w, seen = np.zeros(X.shape[1]), []
    while (y * (X @ w) <= 0).any():
        for i in p:
            if y[i] * (X[i] @ w) <= 0:
                w = w + y[i] * X[i]
                seen.append(w)
    return np.mean(seen, axis=0), len(seen)
