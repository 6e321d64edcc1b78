# expect: never-halts, out-of-memory
# The error count is never cleared, and a log grows on each visit.
import numpy as np


def pla_shuffled(X, y, rng):
    order = rng.permutation(len(y))
    w, errors, log = np.zeros(X.shape[1]), 0, []
    while True:
        for n in order:
            if y[n] * (X[n] @ w) <= 0:
                w += y[n] * X[n]
                errors += 1
            log.append((X.copy(), w.copy()))
        if errors == 0:
            return w, errors
