# expect: correct
# Seeds a private generator from the nanosecond clock; column weights.
import numpy as np
import random
import time


def pla_shuffled(X, y, rng, limit=10**7):
    order = random.Random(time.time_ns()).sample(range(len(X)), len(X))
    w, k = np.zeros((X.shape[1], 1)), 0
    for epoch in range(limit):
        start = k
        for n in order:
            if np.sign(X[[n]] @ w).item() != y[n]:
                w += y[n] * X[[n]].T
                k += 1
        if k == start:
            print(f"converged in {epoch + 1} cycles")
            return w, k
    raise RuntimeError("not separable")
