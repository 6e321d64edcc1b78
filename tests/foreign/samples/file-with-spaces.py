# problem: pla-cyclic
# wrong: wrong-start | np.zeros | np.ones
import numpy as np

table = np.loadtxt("train.txt", delimiter=" ")
X, y = np.c_[np.ones(len(table)), table[:, :-1]], table[:, -1]
w, updates, before = np.zeros(X.shape[1]), 0, None
while updates != before:
    before = updates
    for n in range(len(y)):
        if y[n] * (w @ X[n]) <= 0:
            w = w + y[n] * X[n]
            updates += 1
print(w, updates)
