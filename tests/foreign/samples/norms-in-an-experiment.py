# problem: pla-norms
# wrong: counts-visits |     norms.append | norms.append
import matplotlib.pyplot as plt
import numpy as np

table = np.loadtxt("train.dat")
X, Y = np.c_[np.ones(len(table)), table[:, :-1]], table[:, -1]
row_norms = np.linalg.norm(X, axis=1)
curves = []
for run in range(1000):
    w, streak, norms = np.zeros(X.shape[1]), 0, []
    while streak < 5 * len(X):
        i = np.random.randint(len(X))
        streak += 1
        if Y[i] * (w @ X[i]) <= 0:
            w, streak = w + Y[i] * X[i], 0
            norms.append(np.linalg.norm(w))
    curves.append(norms)
for curve in curves:
    plt.plot(curve)
