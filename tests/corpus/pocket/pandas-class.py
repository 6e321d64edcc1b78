# expect: correct
# A class that samples the wrong rows from a Series; prints; an unguarded experiment.
import numpy as np
import pandas as pd

class Pocket:
    def __init__(self, X, y):
        self.X, self.y = X, y
        self.w = np.zeros(X.shape[1])

    def misses(self):
        return pd.Series(np.flatnonzero(np.where(self.X @ self.w > 0, 1, -1) != self.y))

    def train(self, T):
        m = self.misses()
        self.best, self.err = self.w.copy(), len(m)
        for t in range(T):
            if m.empty:
                break
            n = m.sample().iloc[0]
            self.w += self.y[n] * self.X[n]
            m = self.misses()
            if len(m) < self.err:
                self.best, self.err = self.w.copy(), len(m)
                print("better at", t, self.err)

def pocket(X, y, max_updates, rng):
    p = Pocket(X, y)
    p.train(max_updates)
    return p.best

train = pd.read_csv("hw1_18_train.dat", sep=r"\s+", header=None).values
for run in range(2000):
    print(pocket(train[:, :-1], train[:, -1], 50, None))
