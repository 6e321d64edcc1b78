# expect: correct
# A score of exactly the threshold causes no update.
import numpy as np

def winnow(X, y):
    n = X.shape[1]
    w = np.ones(n)
    up = down = 0
    while np.any(y * (X @ w - n) < 0):
        for i in range(len(X)):
            s = np.dot(w, X[i])
            if y[i] == 1 and s < n:
                w += w * X[i]
                up += 1
            elif y[i] == -1 and s > n:
                w -= w * X[i] / 2
                down += 1
    print(up, "promotions,", down, "demotions")
    return w, up + down
