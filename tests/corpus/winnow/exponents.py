# expect: correct
# Keeps integer exponents; a tie is a mistake.
import numpy as np


def winnow(X, y):
    A = X.astype(int)
    e = np.zeros(A.shape[1], dtype=int)
    k = 0
    while True:
        k0 = k
        for a, t in zip(A, y):
            if t * (np.exp2(e) @ a - len(e)) <= 0:
                e += int(t) * a
                k += 1
        if k == k0:
            return np.exp2(e), k
