# problem: pla-shuffled
# wrong: count-off-by-one | total = 0 | total = 1
import numpy as np


def pla(data):
    x, y = data[:, :-1], data[:, -1]
    w = np.zeros(x.shape[1])
    total = 0
    while True:
        errors = 0
        for i in range(len(y)):
            if np.sign(x[i] @ w) != y[i]:
                w += y[i] * x[i]
                errors += 1
        total += errors
        if errors == 0:
            return w, total


data = np.loadtxt("train.txt")
data = np.c_[np.ones(400), data]
for run in range(2000):
    np.random.shuffle(data)
    print(pla(data))
