# expect: restarts-scan
# Goes back to the first example after each update.
import numpy as np

def pla_cyclic(X, y):
    w = np.zeros(X.shape[1])
    updates = 0
    while True:
        for x, t in zip(X, y):
            if (1 if w @ x > 0 else -1) != t:
                w += t * x
                updates += 1
                break
        else:
            return w, updates
