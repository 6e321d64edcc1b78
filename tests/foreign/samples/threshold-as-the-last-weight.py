# problem: winnow-threshold
# wrong: count-off-by-one | return n, w | return n + 1, w
import numpy as np
def train(X, y):
    X = np.hstack([X, -np.ones((len(X), 1))])
    w = np.ones(X.shape[1])
    n = 0
    while (y * (X @ w) <= 0).any():
        for x, t in zip(X, y):
            if t * (w @ x) <= 0:
                w = w * 2.0 ** (t * x)
                n += 1
    return n, w
