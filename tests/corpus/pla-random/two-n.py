# expect: wrong-patience, stops-early
# Waits for 2N.
import random
FACTOR = 2


def pla_random(X, y, rng):
    w, s, k = [0.0] * X.shape[1], 0, 0
    while s < FACTOR * len(y):
        n = random.randrange(len(y))
        s += 1
        if y[n] * sum(a * b for a, b in zip(w, X[n])) <= 0:
            w = [a + y[n] * b for a, b in zip(w, X[n])]
            s, k = 0, k + 1
    return w, k
