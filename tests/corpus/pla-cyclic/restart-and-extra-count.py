# expect: restarts-scan, count-off-by-one
# Restarts after each update and also counts the final clean scan.
import numpy as np

def pla_cyclic(X, y):
    w, rounds = np.zeros(X.shape[1]), 0
    while True:
        rounds += 1
        n = next((i for i in range(len(y)) if y[i] * (w @ X[i]) <= 0), None)
        if n is None:
            return w, rounds
        w += y[n] * X[n]
