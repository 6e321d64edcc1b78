# expect: skips-examples
# The list of mistakes leaves out the last row.
import numpy as np

def pocket(X, y, max_updates, rng):
    def wrong(v):
        return [i for i in range(len(y) - 1) if np.sign(v @ X[i]) != y[i]]
    w = best = np.zeros(X.shape[1])
    for _ in range(max_updates):
        if not (bad := wrong(w)):
            break
        n = rng.choice(bad)
        w = w + y[n] * X[n]
        if len(wrong(w)) < len(wrong(best)):
            best = w
    return best
