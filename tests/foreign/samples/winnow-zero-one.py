# problem: winnow
# wrong: no-demotion | w[x == 1] /= 2 | break
import numpy as np


def winnow(X, y):
    n = X.shape[1]
    w = np.ones(n)
    mistakes = 0
    while True:
        before = mistakes
        for x, label in zip(X, y):
            guess = 1 if w @ x >= n else 0
            if guess == 0 and label == 1:
                w[x == 1] *= 2
                mistakes += 1
            elif guess == 1 and label == 0:
                w[x == 1] /= 2
                mistakes += 1
        if mistakes == before:
            return w, mistakes
