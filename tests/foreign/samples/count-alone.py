# problem: pla-cyclic
# wrong: count-off-by-one | halt = 0 | halt = 1
import numpy as np
import matplotlib.pyplot as plt


def load_data(name):
    data = np.loadtxt(name)
    return np.c_[np.ones(len(data)), data[:, :-1]], data[:, -1]


def sign(v):
    return 1 if v > 0 else -1


def error_rate(X, Y, w):
    wrong = 0
    for i in range(len(X)):
        wrong += sign(X[i] @ w) != Y[i]
    return wrong / len(X)


def pla(X, Y):
    w = np.zeros(X.shape[1])
    halt = 0
    while True:
        done = True
        for i in range(len(X)):
            if sign(np.dot(w, X[i])) != Y[i]:
                w = w + Y[i] * X[i]
                halt += 1
                done = False
        if done:
            return halt


X, Y = load_data("C:/Users/me/Desktop/hw1_15_train.dat")
print(pla(X, Y))
plt.show()
