# expect: uncounted-update
# Makes an uncounted update on a random example before the loop.
def pla_random(X, y, rng):
    first = rng.integers(len(y))
    w = X[first] * y[first]
    good = updates = 0
    while good < 5 * len(y):
        n = rng.integers(len(y))
        if y[n] * (w @ X[n]) <= 0:
            w = w + X[n] * y[n]
            updates, good = updates + 1, 0
        else:
            good += 1
    return w, updates
