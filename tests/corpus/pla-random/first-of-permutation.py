# expect: correct
# Takes the head of a fresh permutation for each pick, which is with replacement.
import numpy as np


def pla_random(X, y, rng, factor=5):
    N, d = X.shape
    w, updates = np.zeros(d), 0
    while True:
        for _ in range(factor * N):
            n = rng.permutation(N)[0]
            if y[n] * (X[n] @ w) <= 0:
                w += y[n] * X[n]
                updates += 1
                break
        else:
            return w, updates
