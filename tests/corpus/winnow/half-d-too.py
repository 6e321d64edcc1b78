# expect: wrong-threshold
# The threshold is d / 2.
import numpy as np


class Winnow:
    def fit(self, X, y):
        self.w, self.k = np.ones(X.shape[1]), 0
        theta = X.shape[1] / 2
        while True:
            k = self.k
            for x, t in zip(X, y):
                if (1 if x @ self.w >= theta else -1) != t:
                    self.w[x > 0] *= 2.0 ** t
                    self.k += 1
            if k == self.k:
                return self.w, k


def winnow(X, y):
    return Winnow().fit(X, y)
