def pla_random(X, y, rng):
    i = rng.integers(len(X))
    return y[i] * X[i], 1

def pla_cyclic(X, y):
    return y[0] * X[0], 1

def pla_shuffled(X, y, rng):
    i = rng.integers(len(X))
    return y[i] * X[i], 1

def pocket(X, y, max_updates, rng):
    i = rng.integers(len(X))
    return y[i] * X[i]

def winnow(X, y):
    return [1.0] * X.shape[1], 0
