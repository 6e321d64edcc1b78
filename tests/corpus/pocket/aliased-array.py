# expect: returns-last-weights
# The pocket aliases an array that is updated in place.
import numpy as np

def pocket(X, y, max_updates, rng):
    w = np.zeros(X.shape[1])
    w_pocket, e_pocket = w, len(y)
    for _ in range(max_updates):
        wrong = np.where(np.sign(X @ w) != y)[0]
        if len(wrong) == 0:
            break
        i = rng.choice(wrong)
        w += y[i] * X[i]
        e = np.sum(np.sign(X @ w) != y)
        if e < e_pocket:
            w_pocket, e_pocket = w, e
    return w_pocket
