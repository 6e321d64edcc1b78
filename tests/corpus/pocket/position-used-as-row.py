# expect: updates-when-correct
# Uses a position in the list of mistakes as a row number.
import numpy as np

def pocket(X, y, max_updates, rng):
    w = best = np.zeros(X.shape[1])
    bad = list(range(len(y)))
    low = len(bad)
    for _ in range(max_updates):
        n = rng.integers(len(bad))
        w = w + y[n] * X[n]
        bad = [i for i in range(len(y)) if y[i] * (w @ X[i]) <= 0]
        if len(bad) < low:
            best, low = w, len(bad)
        if not bad:
            break
    return best
