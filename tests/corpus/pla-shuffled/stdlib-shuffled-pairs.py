# expect: correct
# Shuffles a list of pairs with the random module and uses no numpy.
import random
from operator import mul

def pla_shuffled(X, y, rng):
    data = list(zip(X.tolist(), y.tolist()))
    random.shuffle(data)
    w = [0.0] * len(data[0][0])
    ok = k = pos = 0
    while ok < len(data):
        x, t = data[pos]
        pos = (pos + 1) % len(data)
        if (sum(map(mul, w, x)) >= 0) == (t > 0):
            ok += 1
        else:
            w = [a + t * b for a, b in zip(w, x)]
            ok, k = 0, k + 1
    return w, k
