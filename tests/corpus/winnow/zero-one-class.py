# expect: correct
# A class on 0/1 labels; a tie predicts -1; a generous cap.
import numpy as np


class Winnow:
    def __init__(self, n, alpha=2.0):
        self.w, self.theta, self.alpha, self.mistakes = np.ones(n), n, alpha, 0

    def fit(self, X, t, max_epochs=100000):
        for _ in range(max_epochs):
            before = self.mistakes
            for x, target in zip(X, t):
                diff = target - int(self.w @ x > self.theta)
                self.w *= self.alpha ** (diff * x)
                self.mistakes += abs(diff)
            if before == self.mistakes:
                return

def winnow(X, y):
    m = Winnow(X.shape[1])
    m.fit(X, (y + 1) // 2)
    return m.w, m.mistakes
