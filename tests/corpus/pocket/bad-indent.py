# expect: syntax-error
# One line is indented to no enclosing level.
import numpy as np

def pocket(X, y, max_updates, rng):
    w = best = np.zeros(X.shape[1])
    for _ in range(max_updates):
        n = rng.choice(np.flatnonzero(y * (X @ w) <= 0))
        w = w + y[n] * X[n]
      if sum(y * (X @ w) <= 0) < sum(y * (X @ best) <= 0):
            best = w
    return best
