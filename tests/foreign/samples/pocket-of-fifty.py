# problem: pocket
# wrong: updates-from-pocket | w = w + self.y[n] | w = self.pocket + self.y[n]
import random
import numpy as np


class Pocket:
    def __init__(self, path):
        rows = [[1.0] + [float(v) for v in line.split()] for line in open(path)]
        self.x = np.array(rows)[:, :-1]
        self.y = np.array(rows)[:, -1]

    def mistakes(self, w):
        return [n for n in range(len(self.y)) if self.y[n] * (self.x[n] @ w) <= 0]

    def fit(self):
        w = self.pocket = np.zeros(self.x.shape[1])
        count = 0
        while count < 50 and self.mistakes(w):
            n = random.choice(self.mistakes(w))
            w = w + self.y[n] * self.x[n]
            count += 1
            if len(self.mistakes(w)) < len(self.mistakes(self.pocket)):
                self.pocket = w
        self.w = w

    def accuracy(self):
        return 100 * (1 - len(self.mistakes(self.pocket)) / len(self.y))
