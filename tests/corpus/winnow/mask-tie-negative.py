# expect: correct
# Boolean masks; a tie predicts -1; a generous cap.
import numpy as np


def winnow(X, y, max_epochs=10**6):
    d = X.shape[1]
    w, updates = np.ones(d), 0
    for _ in range(max_epochs):
        before = updates
        for x, t in zip(X.astype(bool), y):
            if (w[x].sum() > d) != (t == 1):
                w[x] *= 2 if t == 1 else 0.5
                updates += 1
        if before == updates:
            break
    return w, updates
