# expect: wrong-start
# Starts from uniform random weights.
import numpy as np

def pocket(X, y, max_updates, rng):
    wrong = lambda v: np.flatnonzero(np.sign(X @ v) != y)
    w = best = np.random.rand(X.shape[1])
    for _ in range(max_updates):
        if wrong(w).size == 0:
            break
        n = rng.choice(wrong(w))
        w = w + y[n] * X[n]
        best = w if wrong(w).size < wrong(best).size else best
    return best
