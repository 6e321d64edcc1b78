# expect: bad-return
# Returns a triple with the threshold in the middle.
# share: other-interface
import numpy as np

def winnow(X, y):
    theta = X.shape[1]
    w, k = np.ones(theta), 0
    while any((X @ w > theta) != (y > 0)):
        for x, t in zip(X, y):
            if (x @ w > theta) != (t > 0):
                w, k = w * 2.0 ** (t * x), k + 1
    return w, theta, k
