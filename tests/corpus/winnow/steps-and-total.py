# expect: counts-visits, streak-not-reset, stops-early
# Returns the visits, and never resets the streak.
import numpy as np


def winnow(X, y):
    N, d = X.shape
    w, t, good = np.ones(d), 0, 0
    while good < N:
        x, s = X[t % N], y[t % N]
        t += 1
        if (x @ w > d) == (s > 0):
            good += 1
        else:
            w *= 2.0 ** (s * x)
    return w, t
