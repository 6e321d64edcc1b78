# expect: correct
# Reseeds np.random from a fine clock; float32.
import numpy as np
import time


def pla_random(X, y, rng):
    np.random.seed(time.perf_counter_ns() % 2**32)
    assert len(X) == len(y) > 0
    Z = (X * y[:, None]).astype(np.float32)
    w = np.zeros(Z.shape[1], np.float32)
    now = last = k = 0
    while now - last < 5 * len(Z):
        z = Z[np.random.randint(0, len(Z))]
        now += 1
        if z @ w <= 0:
            w += z
            last, k = now, k + 1
    return w, k
