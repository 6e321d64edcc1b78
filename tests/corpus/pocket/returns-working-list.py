# expect: returns-last-weights
# Keeps a good pocket and returns w.
import random


def wrong(w, X, y):
    return [n for n in range(len(y)) if (sum(a * b for a, b in zip(w, X[n])) > 0) != (y[n] > 0)]


def pocket(X, y, max_updates, rng):
    w = wp = [0.0] * len(X[0])
    for _ in range(max_updates):
        bad = wrong(w, X, y)
        if not bad:
            break
        n = random.choice(bad)
        w = [a + y[n] * b for a, b in zip(w, X[n])]
        if len(wrong(w, X, y)) < len(wrong(wp, X, y)):
            wp = w
    return w
