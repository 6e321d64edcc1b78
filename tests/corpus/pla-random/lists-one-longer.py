# expect: correct
# random.choice on lists; a streak of 5N + 1; zero predicts +1.
import random


def pla_random(X, y, rng):
    data = list(zip(X.tolist(), y.tolist()))
    w, run, k = [0.0] * len(X[0]), 0, 0
    while run <= 5 * len(data):
        x, t = random.choice(data)
        if (1 if sum(a * b for a, b in zip(w, x)) >= 0 else -1) == t:
            run += 1
        else:
            w = [a + t * b for a, b in zip(w, x)]
            run, k = 0, k + 1
    return w, k
