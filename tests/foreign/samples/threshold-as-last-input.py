# problem: pla-cyclic
# wrong: count-off-by-one | n = 0 | n = 1
import numpy as np
def pla(X, y):
    X = np.c_[X, -np.ones(len(X))]
    w = np.zeros(X.shape[1]); n = 0
    while (y*(X@w) <= 0).any():
        for i in range(len(y)):
            if y[i]*(X[i]@w) <= 0: w = w + y[i]*X[i]; n += 1
    return w, n
