# expect: restarts-scan
# Goes back to the first row after an update.
import numpy as np


def perceptron_multiclass(X, y, k):
    W, n = np.zeros((k, X.shape[1])), 0
    while True:
        for x, c in zip(X, y):
            if (p := np.argmax(W @ x)) != c:
                W[[c, p]] += [x, -x]
                n += 1
                break
        else:
            return W, n
