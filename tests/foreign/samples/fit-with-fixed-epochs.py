# problem: pla-cyclic
# wrong: wrong-update-sign | self.eta * target | self.eta * -target
import numpy as np


class Perceptron(object):
    def __init__(self, eta=0.01, n_iter=10):
        self.eta = eta
        self.n_iter = n_iter

    def fit(self, X, y):
        self.w_ = np.zeros(1 + X.shape[1])
        self.errors_ = []
        for self.epochs_ in range(self.n_iter):
            errors = 0
            for xi, target in zip(X, y):
                if self.predict(xi) != target:
                    update = self.eta * target
                    self.w_[1:] += update * xi
                    self.w_[0] += update
                    errors += 1
            self.errors_.append(errors)
            if not errors:
                break
        return self

    def predict(self, X):
        return np.where(np.dot(X, self.w_[1:]) + self.w_[0] >= 0.0, 1, -1)
