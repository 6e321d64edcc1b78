# problem: pla-cyclic
# wrong: skips-examples | range(size) | range(size - 1)
import numpy as np


def perceptron(X, y, w_init):
    w, corrected, size = [w_init], [], X.shape[1]
    while True:
        before = len(w)
        for i in range(size):
            if np.sign(w[-1].T @ X[:, [i]])[0, 0] != y[0, i]:
                corrected.append(i)
                w.append(w[-1] + y[0, i] * X[:, [i]])
        if len(w) == before:
            return w, corrected
