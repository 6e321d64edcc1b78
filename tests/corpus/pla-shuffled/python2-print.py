# expect: correct
# Uses the Python 2 print statement.
import numpy as np

def pla_shuffled(X, y, rng):
    order = rng.permutation(len(y))
    w, n = np.zeros(X.shape[1]), 0
    while min(y * X.dot(w)) <= 0:
        for i in order:
            if y[i] * X[i].dot(w) <= 0:
                w, n = w + y[i] * X[i], n + 1
    print "updates", n
    return w, n
