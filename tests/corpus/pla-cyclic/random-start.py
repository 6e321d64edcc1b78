# expect: wrong-start
# Starts from small random weights.
import numpy as np

def pla_cyclic(X, y):
    w = 0.01 * np.random.randn(X.shape[1])
    total = 0
    while True:
        wrong = 0
        for i, x in enumerate(X):
            if y[i] * (x @ w) <= 0:
                w += y[i] * x
                wrong += 1
        if wrong == 0:
            return w, total
        total += wrong
