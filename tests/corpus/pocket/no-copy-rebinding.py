# expect: correct
# No copy, but w is rebound; uses accuracy and np.random.
import numpy as np


def predict(X, w):
    return np.where(X.dot(w) > 0, 1, -1)

def pocket(X, y, max_updates, rng):
    best = w = np.zeros(X.shape[1])
    best_acc = np.mean(predict(X, w) == y)
    t = 0
    while t < max_updates and best_acc < 1:
        n = np.random.choice(np.nonzero(predict(X, w) != y)[0])
        w = w + y[n] * X[n]
        t += 1
        acc = np.mean(predict(X, w) == y)
        if acc > best_acc:
            best, best_acc = w, acc
    return best
