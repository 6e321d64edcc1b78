# problem: pla-cyclic
# wrong: restarts-scan | clean = False | clean = False; break
import sys

import numpy as np

log = open(sys.argv[2], "w")
table = np.loadtxt(sys.argv[1])
X, Y = np.c_[np.ones(len(table)), table[:, :-1]], table[:, -1]
w, clean = np.zeros(X.shape[1]), False
while not clean:
    clean = True
    for x, y in zip(X, Y):
        if y * (w @ x) <= 0:
            w = w + y * x
            clean = False
    log.write(f"{w}\n")
