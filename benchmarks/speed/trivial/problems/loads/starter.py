def pla_random(X, y, rng):
    raise NotImplementedError
