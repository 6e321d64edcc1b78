# expect: counts-passes
# Reports epochs, as picks divided by N.
import numpy as np

def pla_random(X, y, rng):
    N = len(y)
    w, streak, picks = np.zeros(X.shape[1]), 0, 0
    while streak < 5 * N:
        n = rng.integers(N)
        picks, streak = picks + 1, streak + 1
        if np.sign(w @ X[n]) != y[n]:
            w, streak = w + y[n] * X[n], 0
    return w, picks // N
