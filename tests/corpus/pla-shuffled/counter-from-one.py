# expect: count-off-by-one
# The counter starts at 1.
import numpy as np


class PLA:
    def __init__(self, X, y, order):
        self.data = [(X[i], y[i]) for i in order]
        self.w, self.t = np.zeros(X.shape[1]), 1
    def run(self):
        while any(s * (self.w @ x) <= 0 for x, s in self.data):
            for x, s in self.data:
                if s * (self.w @ x) <= 0:
                    self.w += s * x
                    self.t += 1
        return self.w, self.t


def pla_shuffled(X, y, rng):
    return PLA(X, y, np.random.permutation(len(y))).run()
