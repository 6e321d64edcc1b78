# expect: skips-examples
# The range ends one row early.
import numpy as np

def pla_cyclic(X, y):
    w = np.zeros(X.shape[1])
    num, flag = 0, 1
    while flag == 1:
        flag = 0
        for i in range(0, len(X) - 1):
            if np.sign(np.dot(X[i], w)) != y[i]:
                w = w + X[i] * y[i]
                num, flag = num + 1, 1
    return w, num
