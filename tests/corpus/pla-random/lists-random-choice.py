# expect: correct
# Plain lists, random.choice, and zero predicts +1.
import random

def dot(a, b):
    return sum(p * q for p, q in zip(a, b))

def pla_random(X, y, rng):
    data = [(list(x), int(t)) for x, t in zip(X, y)]
    w = [0] * len(X[0])
    remaining, updates = 5 * len(data), 0
    while remaining:
        x, t = random.choice(data)
        remaining -= 1
        if (-1 if dot(w, x) < 0 else 1) != t:
            w = [a + t * b for a, b in zip(w, x)]
            updates += 1
            remaining = 5 * len(data)
    return w, updates
