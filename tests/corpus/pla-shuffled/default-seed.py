# expect: fixed-seed
# A default argument seeds random on every call.
import random


def pla_shuffled(X, y, rng, seed=1126):
    random.seed(seed)
    data = list(zip(X.tolist(), y.tolist()))
    random.shuffle(data)
    w, k, old = [0] * X.shape[1], 0, -1
    while k > old:
        old = k
        for x, t in data:
            if t * sum(a * b for a, b in zip(w, x)) <= 0:
                w = [a + t * b for a, b in zip(w, x)]
                k += 1
    return w, k
