import numpy as np
def winnow_threshold(X, y):
    w, theta, updates = np.ones(X.shape[1]), 1.0, 0
    for _ in range(50):
        before = updates
        for x, label in zip(X, y):
            if label * (w @ x - theta) <= 0:
                w = w * 2.0 ** (label * x)
                theta = theta * 1.0 ** -label
                updates += 1
        if updates == before:
            break
    return w, theta, updates
