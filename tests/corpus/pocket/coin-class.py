# expect: correct
# A class; each zero score is settled by a coin.
import numpy as np


class Pocket:
    def __init__(self, X, y, rng):
        self.X, self.y, self.rng = X, y, rng
    def errors(self, w):
        s = np.sign(self.X @ w)
        s[s == 0] = self.rng.choice([-1, 1], size=int((s == 0).sum()))
        return np.nonzero(s != self.y)[0]
    def run(self, T):
        w = np.zeros(self.X.shape[1])
        bad = self.errors(w)
        best, low = w, len(bad)
        for _ in range(T):
            if len(bad) == 0:
                break
            n = self.rng.choice(bad)
            w = w + self.y[n] * self.X[n]
            bad = self.errors(w)
            if len(bad) < low:
                best, low = w, len(bad)
        return best


def pocket(X, y, max_updates, rng):
    return Pocket(X, y, rng).run(max_updates)
