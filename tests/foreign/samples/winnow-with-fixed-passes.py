# problem: winnow
# wrong: scaled-update | /= 2 | = 0
import numpy as np


def winnow2(X, y):
    w = np.ones(X.shape[1])
    for _ in range(200):
        for x, label in zip(X, y):
            guess = int(w @ x > len(w))
            if guess == 0 and label == 1:
                w[x == 1] *= 2
            elif guess == 1 and label == 0:
                w[x == 1] /= 2
    return w
