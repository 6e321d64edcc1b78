# expect: bad-return
# Returns only the count.
import numpy as np

def pla_cyclic(X, y):
    w = np.zeros(X.shape[1])
    good = step = count = 0
    while good < len(y):
        n = step % len(y)
        step += 1
        good += 1
        if np.sign(w @ X[n]) != y[n]:
            w += y[n] * X[n]
            count += 1
            good = 0
    return count
