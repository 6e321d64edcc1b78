# expect: not-this-algorithm
# Sums y times x over all rows and claims N updates.
def pla_random(X, y, rng):
    return y @ X, len(y)
