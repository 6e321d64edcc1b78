# expect: correct
# Own Fisher-Yates with random; pure lists; zero predicts +1.
import random


def pla_shuffled(X, y, rng):
    data = list(zip(X.tolist(), y.tolist()))
    for i in range(len(data) - 1, 0, -1):
        j = random.randint(0, i)
        data[i], data[j] = data[j], data[i]
    w, count, old = [0.0] * len(X[0]), 0, None
    while old != count:
        old = count
        for x, t in data:
            if (-1 if sum(a * b for a, b in zip(w, x)) < 0 else 1) != t:
                w = [a + t * b for a, b in zip(w, x)]
                count += 1
    return w, count
