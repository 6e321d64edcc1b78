# expect: stops-early
# A cap of 100 passes cuts hard runs short.
import numpy as np

def pla_cyclic(X, y, epochs=100):
    w, total = np.zeros(X.shape[1]), 0
    for e in range(epochs):
        if np.all(y * (X @ w) > 0):
            break
        for x, t in zip(X, y):
            if t * (x @ w) <= 0:
                w += t * x
                total += 1
    return w, total
