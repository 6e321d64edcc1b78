# problem: winnow
# notes: one-pass
# wrong: updates-inactive-features | self.w[x == 1] *= | self.w *=
import numpy as np
class Winnow2:
    def __init__(self, alpha=2, theta=0.5):
        self.alpha, self.theta = alpha, theta
    def fit(self, X, y):
        self.w = np.ones(X.shape[1])
        for x, t in zip(X, y):
            p = int(self.w @ x > self.theta)
            if p < t: self.w[x == 1] *= self.alpha
            elif p > t: self.w[x == 1] /= self.alpha
        return self
