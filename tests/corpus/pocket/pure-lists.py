# expect: correct
# Plain lists and random.choice, and zero predicts +1.
import random

def pocket(X, y, max_updates, rng):
    data = list(zip(X.tolist(), list(y)))

    def wrong(w):
        return [(x, t) for x, t in data if (sum(a * b for a, b in zip(w, x)) >= 0) != (t > 0)]

    w = kept = [0.0] * len(X[0])
    for _ in range(max_updates):
        if not wrong(w):
            break
        x, t = random.choice(wrong(w))
        w = [a + t * b for a, b in zip(w, x)]
        if len(wrong(w)) < len(wrong(kept)):
            kept = w
    return kept
