# expect: uncounted-update, count-off-by-one
# One random update before the loop is not counted.
def pla_random(X, y, rng):
    Z = y[:, None] * X
    w, s, k = rng.choice(Z).copy(), 0, 0
    while s < 5 * len(Z):
        z = Z[rng.integers(len(Z))]
        s += 1
        if z @ w <= 0:
            w += z
            s, k = 0, k + 1
    return w, k
