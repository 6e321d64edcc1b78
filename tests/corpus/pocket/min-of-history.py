# expect: correct
# Keeps the whole walk in lists and takes the earliest best; zero predicts +1.
import random


def pocket(X, y, max_updates, rng):
    data = list(zip(X.tolist(), y.tolist()))
    def wrong(w):
        return [(x, t) for x, t in data if (sum(a * b for a, b in zip(w, x)) >= 0) != (t > 0)]
    walk = [[0.0] * X.shape[1]]
    while len(walk) <= max_updates and (bad := wrong(walk[-1])):
        x, t = random.choice(bad)
        walk.append([a + t * b for a, b in zip(walk[-1], x)])
    return min(walk, key=lambda w: len(wrong(w)))
