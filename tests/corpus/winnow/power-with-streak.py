# expect: correct
# Multiplies by 2 to the power y times x, and a tie predicts +1.
import numpy as np

def winnow(X, y):
    N, d = X.shape
    w = np.ones(d)
    i = run = k = 0
    while run < N:
        run += 1
        if (w @ X[i] >= d) != (y[i] > 0):
            w = w * 2.0 ** (y[i] * X[i])
            run, k = 0, k + 1
        i = (i + 1) % N
    return w, k
