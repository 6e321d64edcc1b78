# problem: winnow-threshold
# wrong: wrong-threshold | self.theta *= self.alpha ** float(-d) | pass
import numpy as np
class Winnow:
    def __init__(self, n, alpha=1.1, theta=0.5):
        self.w, self.alpha = np.ones(n), alpha
        self.theta = theta
    def predict(self, x):
        return int(self.w @ x > self.theta)
    def fit(self, X, y, epochs=10):
        for _ in range(epochs):
            errors = 0
            for x, t in zip(X, y):
                d = t - self.predict(x)
                if d:
                    self.w *= self.alpha ** (d * x)
                    self.theta *= self.alpha ** float(-d)
                    errors += 1
            if not errors:
                break
