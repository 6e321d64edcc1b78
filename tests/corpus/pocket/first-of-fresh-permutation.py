# expect: correct
# Takes the first mistake in a new permutation for each update.
import numpy as np

def pocket(X, y, max_updates, rng):
    def h(scores):
        return 2 * (scores > 0) - 1

    w = best = np.zeros(X.shape[1])
    for _ in range(max_updates):
        for n in rng.permutation(len(y)):
            if h(X[n] @ w) != y[n]:
                w = w + y[n] * X[n]
                break
        else:
            break
        if (h(X @ w) == y).sum() > (h(X @ best) == y).sum():
            best = w
    return best
