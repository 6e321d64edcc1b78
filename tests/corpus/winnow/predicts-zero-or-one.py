# expect: never-halts, updates-when-correct
# Predicts 0 or 1, so every negative example is always a mistake.
import numpy as np

def winnow(X, y):
    w = np.ones(X.shape[1])
    updates, again = 0, True
    while again:
        again = False
        for x, t in zip(X, y):
            if int(w @ x > len(w)) != t:
                w[x == 1] *= 2 if t == 1 else 0.5
                updates, again = updates + 1, True
    return w, updates
