# expect: correct
# Delta rule with rate 0.5 times an error of 2; unguarded experiment on a missing file.
import numpy as np
import matplotlib.pyplot as plt
LR = 0.5

def pla_cyclic(X, y, lr=LR):
    w = np.zeros(len(X[0]))
    total = 0
    while 1:
        errs = 0
        for xi, target in zip(X, y):
            delta = lr * (target - (1 if xi @ w > 0 else -1))
            w += delta * xi
            errs += int(delta != 0)
        total += errs
        if not errs:
            return w, total

data = np.loadtxt("C:/Users/ming/Desktop/hw1_15_train.dat")
w, t = pla_cyclic(np.c_[np.ones(len(data)), data[:, :-1]], data[:, -1])
plt.plot(w)
plt.show()
