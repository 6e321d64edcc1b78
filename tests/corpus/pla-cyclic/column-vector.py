# expect: correct
# The weights are kept and returned as a d by 1 column.
import numpy as np

def pla_cyclic(X, y):
    W = np.zeros((X.shape[1], 1))
    T = 0
    while True:
        before = T
        for n in range(X.shape[0]):
            xn = X[n].reshape(-1, 1)
            if np.sign((W.T @ xn).item()) != y[n]:
                W = W + y[n] * xn
                T = T + 1
        if T == before:
            return W, T
