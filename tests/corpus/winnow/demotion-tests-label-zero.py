# expect: no-demotion
# The demotion branch waits for a label of 0, which never comes.
import numpy as np

def winnow(X, y):
    n = X.shape[1]
    w, count, previous = np.ones(n), 0, None
    while count != previous:
        previous = count
        for x, label in zip(X, y):
            fires = w @ x >= n
            if label == 1 and not fires:
                w, count = w * (1 + x), count + 1
            elif label == 0 and fires:
                w, count = w / (1 + x), count + 1
    return w, count
