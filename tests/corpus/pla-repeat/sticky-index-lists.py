# expect: correct
# One flat loop that redraws only after a correct check; lists.
import random

def pla_repeat(X, y, rng):
    w = [0.0] * len(X[0])
    x, t = random.choice(list(zip(X, y)))
    updates = good = 0
    while good <= 5 * len(y):
        if (sum(a * b for a, b in zip(w, x)) >= 0) == (t > 0):
            good += 1
            i = random.randrange(len(y))
            x, t = X[i], y[i]
        else:
            w = [a + t * b for a, b in zip(w, x)]
            updates, good = updates + 1, 0
    return w, updates
