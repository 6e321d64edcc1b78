# expect: scaled-update
# Integer weights truncate each halving.
import numpy as np

def winnow(X, y):
    d = X.shape[1]
    w, k = np.array([1] * d), 0
    while np.any((X @ w >= d) != (y == 1)):
        for x, t in zip(X, y):
            if (x @ w >= d) != (t == 1):
                k += 1
                for j in np.flatnonzero(x):
                    w[j] = w[j] * 2 if t == 1 else w[j] / 2
    return w, k
