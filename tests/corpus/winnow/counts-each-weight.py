# expect: unnamed
# Counts one update for each weight that changes.
# share: slip
import numpy as np

def winnow(X, y):
    d = X.shape[1]
    w, updates = [1.0] * d, 0
    while any((np.dot(w, x) > d) != (t > 0) for x, t in zip(X, y)):
        for x, t in zip(X, y):
            if (np.dot(w, x) > d) != (t > 0):
                for j in range(d):
                    if x[j]:
                        w[j] *= 2.0 ** t
                        updates += 1
    return w, updates
