# expect: skips-examples
# Learns from the previous row, so the last one never updates w.
import numpy as np


def perceptron_online(X, y):
    w, out = np.zeros(X.shape[1]), []
    for n in range(len(y)):
        if n and out[n - 1] != y[n - 1]:
            w += y[n - 1] * X[n - 1]
        out.append(1 if w @ X[n] > 0 else -1)
    return w, out
