# expect: counts-visits
# Returns the number of visits.
import numpy as np

def pla_cyclic(X, y):
    N = len(X)
    w = np.zeros(X.shape[1])
    it = run = 0
    while run < N:
        x, t = X[it % N], y[it % N]
        if np.sign(x @ w) == t:
            run += 1
        else:
            w, run = w + t * x, 0
        it += 1
    return w, it
