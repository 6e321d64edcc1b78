# expect: correct
# float32; the mistake with the largest random key; returns w itself once it is perfect.
import numpy as np


def pocket(X, y, max_updates, rng):
    Z = (X * y[:, None]).astype(np.float32)
    w = np.zeros(Z.shape[1], dtype=np.float32)
    best = (len(y), w.copy())
    for _ in range(max_updates):
        w += Z[np.argmax(np.where(Z @ w <= 0, rng.random(len(y)), -1))]
        e = np.count_nonzero(Z @ w <= 0)
        if e == 0:
            return w
        if e < best[0]:
            best = (e, w.copy())
    return best[1]
