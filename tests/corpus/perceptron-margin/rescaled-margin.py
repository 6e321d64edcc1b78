# expect: correct
# Unit steps against gamma/eta, scaled at the end.
import numpy as np


def perceptron_margin(X, y, gamma, eta):
    v, k = np.zeros(X.shape[1]), 0
    while True:
        k0 = k
        for x, t in zip(X, y):
            if t * (v @ x) < gamma / eta:
                v += t * x
                k += 1
        if k == k0:
            return eta * v, k
