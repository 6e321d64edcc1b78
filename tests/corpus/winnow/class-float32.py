# expect: correct
# A class with float32 weights and a huge cap.
import numpy as np

class Winnow:
    def __init__(self, d, alpha=2):
        self.w = np.ones(d, dtype=np.float32)
        self.theta, self.alpha, self.mistakes = d, alpha, 0

    def learn(self, x, t):
        on = x.astype(bool)
        if (self.w[on].sum() >= self.theta) == (t > 0):
            return False
        self.w[on] *= self.alpha if t > 0 else 1 / self.alpha
        self.mistakes += 1
        return True

def winnow(X, y):
    m = Winnow(X.shape[1])
    for _ in range(10**9):
        if not any([m.learn(x, t) for x, t in zip(X, y)]):
            break
    return m.w, m.mistakes
