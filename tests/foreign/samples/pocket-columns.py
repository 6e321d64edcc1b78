# problem: pocket
# wrong: wrong-update-sign | eta * Y | -eta * Y
import numpy as np


def mistake(X, Y, theta):
    return np.where(X.dot(theta) > 0, 1, -1) != Y


def pocket(X, Y, theta, iternum, eta=1):
    errold = np.sum(mistake(X, Y, theta)) / len(Y)
    thetabest = theta.copy()
    for t in range(iternum):
        index = np.where(mistake(X, Y, theta))[0]
        if len(index) == 0:
            break
        pos = index[np.random.permutation(len(index))[0]]
        theta += eta * Y[pos, 0] * X[pos : pos + 1, :].T
        errnow = np.sum(mistake(X, Y, theta)) / len(Y)
        if errnow < errold:
            thetabest, errold = theta.copy(), errnow
    return thetabest, errold
