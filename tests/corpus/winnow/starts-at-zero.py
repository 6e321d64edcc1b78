# expect: wrong-start, never-halts
# Starts at zero, which doubling never leaves.
import numpy as np

def winnow(X, y):
    w = [0.0] * len(X[0])
    n, last = 0, -1
    while n != last:
        last = n
        for x, t in zip(X, y):
            if (np.dot(w, x) > len(w)) != (t > 0):
                w = [a * 2.0 ** t if b else a for a, b in zip(w, x)]
                n += 1
    return w, n
