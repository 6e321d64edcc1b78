# expect: unnamed
# Counts each changed weight as an update.
# share: slip
import numpy as np


def winnow(X, y):
    N, d = X.shape
    w, k, clean = np.ones(d), 0, False
    while not clean:
        clean = True
        for n in range(N):
            if y[n] * (X[n] @ w - d) <= 0:
                clean = False
                for i in range(d):
                    if X[n, i] == 1:
                        w[i] *= 2.0 ** y[n]
                        k += 1
    return w, k
