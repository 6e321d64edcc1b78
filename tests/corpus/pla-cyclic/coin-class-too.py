# expect: correct
# A class; ties are settled by a fair coin from random.
import numpy as np
import random


class Perceptron:
    def __init__(self, d):
        self.w = np.zeros(d)
        self.steps = 0
    def predict(self, x):
        s = self.w.dot(x)
        return random.choice([-1, 1]) if s == 0 else np.sign(s)
    def learn(self, x, t):
        if self.predict(x) == t:
            return False
        self.w += t * x
        self.steps += 1
        return True


def pla_cyclic(X, y):
    p = Perceptron(X.shape[1])
    while any([p.learn(x, t) for x, t in zip(X, y)]):
        pass
    return p.w, p.steps
