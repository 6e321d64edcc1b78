# expect: wrong-order, stops-early
# Reshuffles in each of five fixed epochs.
import numpy as np

def pla_shuffled(X, y, rng, n_epochs=5):
    idx = np.arange(len(y))
    w, count = np.zeros(X.shape[1]), 0
    for _ in range(n_epochs):
        rng.shuffle(idx)
        for x, t in zip(X[idx], y[idx]):
            if t * x.dot(w) <= 0:
                w, count = w + t * x, count + 1
    return w, count
