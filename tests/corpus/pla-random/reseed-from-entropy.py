# expect: correct
# Calls random.seed() with no argument; np.matrix; an unguarded experiment.
import numpy as np
import random

def pla_random(X, y, rng):
    random.seed()
    M = np.asmatrix(X)
    w = np.asmatrix(np.zeros(M.shape[1]))
    T = c = 0
    while c != 5 * len(y):
        i = random.randint(0, len(y) - 1)
        c += 1
        if (1 if (M[i] * w.T).item() > 0 else -1) != y[i]:
            w = w + y[i] * M[i]
            T, c = T + 1, 0
    return w, T

raw = np.loadtxt(input("data file: "))
print(np.median([pla_random(raw[:, :-1], raw[:, -1], None)[1] for _ in range(1000)]))
