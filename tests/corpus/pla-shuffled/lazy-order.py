# expect: correct
# Draws the order as it goes in the first cycle, and itertools.cycle remembers it.
import numpy as np
import itertools

def draw(n, rng):
    left = list(range(n))
    while left:
        yield left.pop(rng.integers(len(left)))

def pla_shuffled(X, y, rng):
    w = np.zeros(X.shape[1])
    updates = streak = 0
    for n in itertools.cycle(draw(len(y), rng)):
        if y[n] * (w @ X[n]) > 0:
            streak += 1
            if streak > len(y):
                return w, updates
        else:
            w += y[n] * X[n]
            updates, streak = updates + 1, 0
