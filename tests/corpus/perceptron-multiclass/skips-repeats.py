# expect: unnamed
# share: one-mistake
# Skips repeated rows.
import numpy as np


def perceptron_multiclass(X, y, k):
    keep = np.sort(np.unique(X, axis=0, return_index=True)[1])
    X, y = X[keep], y[keep]
    W = np.zeros((k, X.shape[1]))
    t = 0
    while True:
        before = t
        for n in range(len(y)):
            x = X[n]
            if (p := np.argmax(W @ x)) != y[n]:
                W[y[n]] += x
                W[p] -= x
                t += 1
        if t == before: break
    return W, t
