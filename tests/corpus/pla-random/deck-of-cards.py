# expect: wrong-order
# Picks without replacement, reshuffling when the deck is empty.
import numpy as np


def pla_random(X, y, rng):
    w, s, k, deck = np.zeros(X.shape[1]), 0, 0, []
    while s < 5 * len(y):
        deck = deck or list(rng.permutation(len(y)))
        n = deck.pop()
        s += 1
        if y[n] * (X[n] @ w) <= 0:
            w += y[n] * X[n]
            s, k = 0, k + 1
    return w, k
