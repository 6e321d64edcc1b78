# expect: wrong-patience
# Stops after N correct picks.
import numpy as np
import random

def fix(w, x, t):
    k = 0
    while (1 if w @ x > 0 else -1) != t:
        w += t * x
        k += 1
    return k

def pla_repeat(X, y, rng):
    w = np.zeros(X.shape[1])
    total = ok = 0
    while ok < len(y):
        n = random.randrange(len(y))
        k = fix(w, X[n], y[n])
        total += k
        ok = 0 if k else ok + 1
    return w, total
