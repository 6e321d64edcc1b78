# problem: pocket
# wrong: restarts-scan | np.random.choice(wrong) | wrong[0]
import numpy as np
class PocketPLA:
    def __init__(self, max_iter=1000, lr=1.0):
        self.max_iter = max_iter; self.lr = lr
    def _err(self, X, y, w, b):
        return np.sum(np.sign(X.dot(w) + b) != y)
    def fit(self, X, y):
        w = np.zeros(X.shape[1]); b = 0.0
        self.w, self.b, best = w.copy(), b, self._err(X, y, w, b)
        for _ in range(self.max_iter):
            wrong = np.where(np.sign(X.dot(w) + b) != y)[0]
            if wrong.size == 0: break
            i = np.random.choice(wrong)
            w += self.lr * y[i] * X[i]; b += self.lr * y[i]
            e = self._err(X, y, w, b)
            if e < best: self.w, self.b, best = w.copy(), b, e
