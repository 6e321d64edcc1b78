# expect: unnamed
# share: no-learning
# Random whole multiples of the signed examples.
def pla_random(X, y, rng):
    times = rng.poisson(0.7, len(y))
    return (times * y) @ X, int(times.sum())
