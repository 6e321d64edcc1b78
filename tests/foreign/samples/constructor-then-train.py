# problem: pla-cyclic
# wrong: bias-not-updated | self.b += self.lr * self.y[i] | pass
import numpy as np


class Perceptron:
    def __init__(self, X, y, lr=0.1):
        self.X, self.y, self.lr = X, y, lr
        self.n_samples, self.n_features = X.shape
        self.w = np.zeros(self.n_features)
        self.b = 0
        self.updates = 0

    def predict(self, x):
        return 1 if x @ self.w + self.b > 0 else -1

    def train(self):
        while any(self.predict(x) != label for x, label in zip(self.X, self.y)):
            for i in range(self.n_samples):
                if self.predict(self.X[i]) != self.y[i]:
                    self.w += self.lr * self.y[i] * self.X[i]
                    self.b += self.lr * self.y[i]
                    self.updates += 1
