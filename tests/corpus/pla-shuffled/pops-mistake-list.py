# expect: picks-last-mistake
# Lists the mistakes in shuffled order and pops the last.
import numpy as np

def pla_shuffled(X, y, rng):
    order = rng.permutation(len(y))
    w, u = np.zeros(X.shape[1]), 0
    while wrong := [i for i in order if np.sign(X[i] @ w) != y[i]]:
        i = wrong.pop()
        w, u = w + y[i] * X[i], u + 1
    return w, u
