# expect: restarts-scan
# any() over a generator ends the pass at the first update.
import numpy as np


def winnow(X, y):
    d = X.shape[1]
    w, fixes = np.ones(d), []
    def visit(n):
        if (X[n] @ w > d) == (y[n] > 0):
            return False
        w[X[n] == 1] *= 2.0 ** y[n]
        fixes.append(n)
        return True
    while any(visit(n) for n in range(len(y))):
        pass
    return w, len(fixes)
