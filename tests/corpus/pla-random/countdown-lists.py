# expect: correct
# Pure lists, random.choice, a countdown one pick longer; zero predicts +1.
import random

def pla_random(X, y, rng):
    data = list(zip(X.tolist(), y.tolist()))
    w = [0] * len(data[0][0])
    left, updates = 5 * len(data), 0
    while left >= 0:
        x, t = random.choice(data)
        left -= 1
        if (sum(a * b for a, b in zip(w, x)) >= 0) != (t > 0):
            w = [a + t * b for a, b in zip(w, x)]
            updates += 1
            left = 5 * len(data)
    return w, updates
