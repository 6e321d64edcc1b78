# expect: scaled-update
# Multiplies by e instead of 2.
import numpy as np

def winnow(X, y):
    d = X.shape[1]
    w, c = np.ones(d), 0
    while not np.all((X @ w >= d) == (y > 0)):
        for n in range(len(y)):
            if (X[n] @ w >= d) != (y[n] > 0):
                w *= np.exp(y[n] * X[n])
                c += 1
    return w, c
