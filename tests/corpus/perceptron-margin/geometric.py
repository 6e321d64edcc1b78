# expect: not-this-algorithm, never-halts
# Divides by the length of w.
import numpy as np


def perceptron_margin(X, y, gamma, eta):
    w, k = np.zeros(X.shape[1]), 0
    while True:
        k0 = k
        for x, t in zip(X, y):
            if t * (w @ x) / (np.linalg.norm(w) + 1e-12) < gamma:
                w += eta * t * x
                k += 1
        if k == k0:
            return w, k
