import numpy as np


def pla_cyclic(X, y):
    w = np.zeros(X.shape[1])
    updates = 0
    clean = False
    while not clean:
        clean = True
        for x, label in zip(X, y):
            if label * (w @ x) <= 0:
                w = w + label * x
                updates += 1
                clean = False
    return w, updates


def pla_shuffled(X, y, rng):
    order = rng.permutation(len(y))
    w = np.zeros(X.shape[1])
    count = 0
    while True:
        before = count
        for n in order:
            if y[n] * (w @ X[n]) <= 0:
                w = w + y[n] * X[n]
                count += 1
        if count == before:
            return w, count


def pla_random(X, y, rng):
    N, d = X.shape
    w = np.zeros(d)
    t = streak = 0
    while streak < 5 * N:
        n = rng.integers(N)
        if y[n] * (w @ X[n]) > 0:
            streak += 1
        else:
            w = w + y[n] * X[n]
            t += 1
            streak = 0
    return w, t


def pocket(X, y, max_updates, rng):
    w = np.zeros(X.shape[1])
    best, fewest = w.copy(), np.inf
    wrong = np.arange(len(y))
    for _ in range(max_updates):
        if len(wrong) == 0:
            break
        n = rng.choice(wrong)
        w += y[n] * X[n]
        wrong = np.flatnonzero(y * (X @ w) <= 0)
        if len(wrong) < fewest:
            best, fewest = w.copy(), len(wrong)
    return best


def winnow(X, y):
    d = X.shape[1]
    w = np.ones(d)
    mistakes = 0
    while True:
        before = mistakes
        for x, label in zip(X, y):
            if label * (w @ x - d) <= 0:
                w[x == 1] *= 2.0**label
                mistakes += 1
        if mistakes == before:
            return w, mistakes
