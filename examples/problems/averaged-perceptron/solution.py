import numpy as np


def averaged_perceptron(X, y, passes, rng):
    w, noted = np.zeros(X.shape[1]), []
    for _ in range(passes):
        for n in rng.permutation(len(y)):
            if y[n] * (w @ X[n]) <= 0:
                w = w + y[n] * X[n]
            noted.append(w)
    return np.mean(noted, axis=0)
