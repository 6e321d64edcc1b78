# expect: correct
import random


def averaged_perceptron(X, y, passes, rng):
    w, total, pairs = 0 * X[0], 0 * X[0], list(zip(X, y))
    for _ in range(passes):
        random.shuffle(pairs)
        for x, label in pairs:
            if label * (w @ x) <= 0:
                w += label * x
            total += w
    return total / (passes * len(y))
