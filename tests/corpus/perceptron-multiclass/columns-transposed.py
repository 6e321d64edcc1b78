# expect: correct
# One column for each class, transposed on return; a generous cap.
import numpy as np


def perceptron_multiclass(X, y, k, max_epochs=500000):
    V, n = np.matrix(np.zeros((X.shape[1], k))), 0
    for _ in range(max_epochs):
        errors = 0
        for x, c in zip(X, y):
            p = int((x @ V).argmax())
            if p != c:
                V[:, c] += x[:, None]
                V[:, p] -= x[:, None]
                errors += 1
        n += errors
        if not errors:
            break
    return V.T, n
