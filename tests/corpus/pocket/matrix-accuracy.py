# expect: correct
# np.matrix columns; tracks accuracy; takes the first mistake of a fresh permutation.
import numpy as np


def pocket(X, y, max_updates, rng):
    M = np.matrix(X)
    w = np.matrix(np.zeros((X.shape[1], 1)))
    hits = lambda v: ((M * v).A1 > 0) == (y > 0)
    keep, score = w.copy(), hits(w).sum()
    for _ in range(max_updates):
        ok = hits(w)
        for n in rng.permutation(len(y)):
            if not ok[n]:
                w += float(y[n]) * M[n].T
                break
        else:
            break
        if hits(w).sum() > score:
            keep, score = w.copy(), hits(w).sum()
    return keep
