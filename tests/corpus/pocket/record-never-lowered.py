# expect: stale-error
# Never lowers the best error, so anything better than zero takes the pocket.
import numpy as np

def pocket(X, y, max_updates, rng):
    wrong = lambda v: np.flatnonzero((X @ v > 0) != (y > 0))
    w = best = np.zeros(X.shape[1])
    best_error = len(wrong(w))
    for _ in range(max_updates):
        if len(wrong(w)) == 0:
            break
        n = rng.choice(wrong(w))
        w = w + y[n] * X[n]
        if len(wrong(w)) < best_error:
            best = w
    return best
