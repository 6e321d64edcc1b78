# expect: correct
# A class with coin-toss ties and prints.
import numpy as np
import random


class Winnow:
    def __init__(self, d):
        self.w, self.theta, self.mistakes = np.ones(d), d, 0
    def see(self, x, t):
        guess = np.sign(self.w @ x - self.theta) or random.choice((1, -1))
        if guess != t:
            self.w *= 2.0 ** (t * x)
            self.mistakes += 1
        return guess == t


def winnow(X, y):
    m = Winnow(X.shape[1])
    while not all([m.see(x, t) for x, t in zip(X, y)]):
        print("mistakes so far:", m.mistakes)
    return m.w, m.mistakes
