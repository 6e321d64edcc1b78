# expect: wrong-patience
# 2N instead of 5N.
import random
FACTOR = 2

def pla_random(X, y, rng):
    w = [0.0] * len(X[0])
    k = 0
    while True:
        for i in random.choices(range(len(y)), k=FACTOR * len(y)):
            if y[i] * sum(a * b for a, b in zip(w, X[i])) <= 0:
                w = [a + y[i] * b for a, b in zip(w, X[i])]
                k += 1
                break
        else:
            return w, k
