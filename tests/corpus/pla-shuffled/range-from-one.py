# expect: skips-examples
# Row 0 is never in the order.
import random

def pla_shuffled(X, y, rng):
    order = list(range(1, len(y)))
    random.shuffle(order)
    w = [0.0] * X.shape[1]
    c = 0
    while True:
        b = c
        for i in order:
            if y[i] * sum(u * v for u, v in zip(w, X[i])) <= 0:
                w = [u + y[i] * v for u, v in zip(w, X[i])]
                c += 1
        if b == c:
            return w, c
