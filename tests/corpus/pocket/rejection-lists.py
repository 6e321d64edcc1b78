# expect: correct
# Pure lists; draws rows until one is wrong; zero predicts +1.
import random

def wrong(w, x, t):
    return (1 if sum(a * b for a, b in zip(w, x)) >= 0 else -1) != t

def pocket(X, y, max_updates, rng):
    data = list(zip(X.tolist(), y.tolist()))
    w = [0.0] * len(data[0][0])
    keep, least = w[:], sum(wrong(w, *p) for p in data)
    while max_updates and least:
        x, t = random.choice(data)
        if wrong(w, x, t):
            for j in range(len(w)):
                w[j] += t * x[j]
            max_updates -= 1
            e = sum(wrong(w, *p) for p in data)
            if e < least:
                keep, least = w[:], e
    return keep
