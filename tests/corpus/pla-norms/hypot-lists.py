# expect: correct
# Lists, math.hypot, a streak one longer; zero predicts +1.
import math, random

def pla_norms(X, y, rng):
    w, out, ok = [0.0] * len(X[0]), [], 0
    while ok <= 5 * len(y):
        i = random.randrange(len(y))
        if (sum(a * b for a, b in zip(w, X[i])) >= 0) == (y[i] > 0):
            ok += 1
        else:
            w = [a + y[i] * b for a, b in zip(w, X[i])]
            out.append(math.hypot(*w))
            ok = 0
    return out
