# expect: correct
# Draws a seed from rng and shuffles X and y apart, in place, with it.
import numpy as np


def pla_shuffled(X, y, rng):
    seed = int(rng.integers(2**31))
    np.random.seed(seed)
    np.random.shuffle(X)
    np.random.seed(seed)
    np.random.shuffle(y)
    w = np.zeros(X.shape[1])
    updates = 0
    for epoch in range(1_000_000):
        clean = True
        for i in range(len(y)):
            if (1 if X[i] @ w >= 0 else -1) != y[i]:
                w += y[i] * X[i]
                updates += 1
                clean = False
        if clean:
            break
    return w, updates
