# expect: correct
# A class with a generous cap; a tie predicts -1.
import numpy as np


class Model:
    theta = 1.0
    updates = 0

    def fit(self, X, y, max_epochs=200000):
        self.w = np.ones(X.shape[1])
        for _ in range(max_epochs):
            before = self.updates
            for x, t in zip(X, y):
                if (1 if self.w @ x > self.theta else -1) != t:
                    self.w += self.w * x * (1 if t > 0 else -0.5)
                    self.theta *= 0.5 if t > 0 else 2
                    self.updates += 1
            if before == self.updates:
                break
        return self

def winnow_threshold(X, y):
    m = Model().fit(X, y)
    return m.w, m.theta, m.updates
