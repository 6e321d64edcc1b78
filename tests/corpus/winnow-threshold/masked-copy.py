# expect: no-demotion, never-halts
# The demotion acts on a copy of the weights; only theta moves.
import numpy as np


def winnow_threshold(X, y):
    w, theta, k = np.ones(X.shape[1]), 1.0, 0
    while True:
        k0 = k
        for on, t in zip(X > 0, y):
            active = w[on]
            if t > 0 and active.sum() <= theta:
                w[on] = active * 2
                theta /= 2
                k += 1
            elif t < 0 and active.sum() > theta:
                active /= 2
                theta *= 2
                k += 1
        if k == k0:
            return w, theta, k
