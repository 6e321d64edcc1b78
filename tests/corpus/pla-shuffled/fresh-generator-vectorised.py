# expect: correct
# Makes an unseeded default_rng and rolls the data past each mistake.
import numpy as np

def pla_shuffled(X, y, rng):
    Z = np.random.default_rng().permutation(X * y[:, None])
    w, n = np.zeros(Z.shape[1]), 0
    while True:
        bad = np.nonzero(Z @ w <= 0)[0]
        if len(bad) == 0:
            return w, n
        w = w + Z[bad[0]]
        n += 1
        Z = np.roll(Z, -bad[0] - 1, axis=0)
