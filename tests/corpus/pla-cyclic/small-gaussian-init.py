# expect: wrong-start
# Starts from small random weights.
import numpy as np


class Model:
    def fit(self, X, y):
        self.w_ = np.random.normal(0, 0.01, X.shape[1])
        self.n_ = 0
        while np.any(np.sign(X @ self.w_) != y):
            for x, t in zip(X, y):
                if np.sign(x @ self.w_) != t:
                    self.w_ += t * x
                    self.n_ += 1
        return self


def pla_cyclic(X, y):
    m = Model().fit(X, y)
    return m.w_, m.n_
