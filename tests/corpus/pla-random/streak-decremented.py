# expect: streak-not-reset
# A mistake lowers the streak by one instead of clearing it.
import numpy as np

def pla_random(X, y, rng):
    w, score, u = np.zeros(X.shape[1]), 0, 0
    while score < 5 * len(y):
        i = rng.choice(len(y))
        right = (w @ X[i] > 0) == (y[i] > 0)
        score = score + 1 if right else max(0, score - 1)
        if not right:
            w, u = w + y[i] * X[i], u + 1
    return w, u
