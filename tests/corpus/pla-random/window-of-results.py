# expect: correct
# A sliding window of the last 5N outcomes; a coin at zero.
import numpy as np
from collections import deque

def pla_random(X, y, rng):
    recent = deque(maxlen=5 * len(y))
    w = np.zeros(X.shape[1])
    updates = 0
    while len(recent) < recent.maxlen or False in recent:
        n = rng.integers(len(y))
        s = w @ X[n]
        guess = np.sign(s) if s else (1 if rng.random() < 0.5 else -1)
        recent.append(bool(guess == y[n]))
        if not recent[-1]:
            w += y[n] * X[n]
            updates += 1
    return w, updates
