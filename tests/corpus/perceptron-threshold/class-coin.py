# expect: correct
# A class with the -1 input first and a coin at zero.
import numpy as np
import random

class Unit:
    def train(self, X, y, eta):
        A = np.insert(X, 0, -1, axis=1)
        self.v, self.n, last = np.zeros(A.shape[1]), 0, None
        while last != self.n:
            last = self.n
            for a, t in zip(A, y):
                if (np.sign(a @ self.v) or random.choice([1, -1])) != t:
                    self.v += eta * t * a
                    self.n += 1

def perceptron_threshold(X, y, eta):
    u = Unit()
    u.train(X, y, eta)
    print("theta =", u.v[0])
    return u.v[1:], u.v[0], u.n
