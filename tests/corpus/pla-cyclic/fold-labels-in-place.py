# expect: correct
# Multiplies the labels into X in place; validation and a generous cap.
import numpy as np


def pla_cyclic(X, y, max_epochs=10**8):
    if len(X) != len(y):
        raise ValueError("X and y differ in length")
    assert set(np.unique(y)) <= {-1, 1}
    X *= y[:, None]
    w = np.zeros_like(X[0])
    updates = np.int64(0)
    for _ in range(max_epochs):
        before = updates
        for z in X:
            if not z @ w > 0:
                w += z
                updates += 1
        if updates == before:
            break
    return w, updates
