# problem: pla-cyclic pla-shuffled pocket
# wrong: wrong-update-sign | w + eta * y * x | w - eta * y * x
import random
import numpy as np


def sign(x):
    return -1 if x <= 0 else 1


def update(w, x, y, eta=1):
    return w + eta * y * x


def verify(X, Y, w):
    return np.mean(np.where(X @ w > 0, 1, -1) != Y)


def naive_pla(X, Y):
    w, cnt = np.zeros(len(X[0])), 0
    while verify(X, Y, w) > 0:
        for x, y in zip(X, Y):
            if sign(w @ x) != y:
                w, cnt = update(w, x, y), cnt + 1
    return w, cnt


def random_pla(X, Y):
    order = list(range(len(X)))
    random.shuffle(order)
    return naive_pla(X[order], Y[order])


def pocket_pla(X, Y, n):
    w = np.zeros(len(X[0]))
    w_pocket, least = w, verify(X, Y, w)
    for _ in range(n):
        wrong = [i for i in range(len(X)) if sign(w @ X[i]) != Y[i]]
        if not wrong:
            break
        i = random.choice(wrong)
        w = update(w, X[i], Y[i])
        if verify(X, Y, w) < least:
            w_pocket, least = w, verify(X, Y, w)
    return w, w_pocket


def q16(X, Y):
    total = 0
    for _ in range(2000):
        total += random_pla(X, Y)[1]
    return total / 2000
