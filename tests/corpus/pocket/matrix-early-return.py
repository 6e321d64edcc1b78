# expect: correct
# np.matrix; returns the current w when it has no mistake, which is the pocket too.
import numpy as np
import copy, random

def pocket(X, y, max_updates, rng):
    A = np.matrix(X)
    w = np.matrix(np.zeros(A.shape[1])).T
    def bad(v):
        return np.flatnonzero((A * v).A1 * y <= 0).tolist()
    wp = copy.deepcopy(w)
    for t in range(1, max_updates + 1):
        n = random.choice(bad(w))
        w += y[n] * A[n].T
        if not bad(w):
            return w
        if len(bad(w)) < len(bad(wp)):
            wp = copy.deepcopy(w)
    return wp
