# expect: correct
# A hand-written Fisher-Yates shuffle on lists.
from random import randint

def pla_shuffled(X, y, rng):
    data = [(list(x), t) for x, t in zip(X, y)]
    for i in range(len(data) - 1, 0, -1):
        j = randint(0, i)
        data[i], data[j] = data[j], data[i]
    w = [0.0 for _ in data[0][0]]
    total, wrong = 0, 1
    while wrong:
        wrong = 0
        for x, t in data:
            if t * sum(p * q for p, q in zip(w, x)) <= 0:
                w = [p + t * q for p, q in zip(w, x)]
                wrong += 1
        total += wrong
    return w, total
