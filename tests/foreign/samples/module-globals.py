# problem: pla-cyclic
# wrong: wrong-start | w = np.zeros(d) | w = np.ones(d)
import numpy as np

data = np.loadtxt("hw1_15_train.dat")
X = np.insert(data[:, :-1], 0, 1, axis=1)
Y = data[:, -1]
N, d = X.shape
count = 0


def PLA():
    global count
    w = np.zeros(d)
    i = right = 0
    while right < N:
        right += 1
        if Y[i] * np.dot(w, X[i]) <= 0:
            w += Y[i] * X[i]
            count += 1
            right = 0
        i = (i + 1) % N
    return w


print(PLA(), count)
