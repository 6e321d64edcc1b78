# expect: wrong-order
# Deals picks from shuffled decks instead of with replacement.
import numpy as np

def pla_random(X, y, rng):
    w, deck = np.zeros(X.shape[1]), []
    streak = updates = 0
    while streak < 5 * len(y):
        deck = deck or list(rng.permutation(len(y)))
        n = deck.pop()
        streak += 1
        if np.sign(w @ X[n]) != y[n]:
            w, streak, updates = w + y[n] * X[n], 0, updates + 1
    return w, updates
