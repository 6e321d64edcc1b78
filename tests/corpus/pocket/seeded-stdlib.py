# expect: fixed-seed
# Seeds the random module on entry.
import random

import numpy as np

def pocket(X, y, max_updates, rng):
    random.seed(2024)
    ws = [np.zeros(X.shape[1])]
    for _ in range(max_updates):
        bad = np.flatnonzero(np.sign(X @ ws[-1]) != y).tolist()
        if bad:
            n = random.choice(bad)
            ws.append(ws[-1] + y[n] * X[n])
    return ws[np.argmin([np.sum(np.sign(X @ w) != y) for w in ws])]
