# expect: correct
# A correct function sits above an unguarded experiment that reads a missing file.
import numpy as np

def pla_cyclic(X, y):
    w = np.zeros(X.shape[1])
    log = []
    while np.min(y * (X @ w)) <= 0:
        for n in range(len(X)):
            if y[n] * (X[n] @ w) <= 0:
                w += y[n] * X[n]
                log.append(n)
    return w, len(log)

data = np.loadtxt("hw1_15_train.dat")
print(pla_cyclic(np.c_[np.ones(len(data)), data[:, :-1]], data[:, -1]))
