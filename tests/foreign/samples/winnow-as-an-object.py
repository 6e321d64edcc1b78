# problem: winnow
# wrong: wrong-threshold | len(x)) | len(x) / 2)
import numpy as np
class Learner:
    def __init__(self, X, y):
        self.X, self.y = X, y
        self.w = np.ones(X.shape[1])
    def train(self):
        wrong = True
        while wrong:
            wrong = False
            for x, t in zip(self.X, self.y):
                if t * (self.w @ x - len(x)) <= 0:
                    self.w *= 2.0 ** (t * x)
                    wrong = True
table = np.loadtxt("spam.txt")
winnow = Learner(table[:, :-1], table[:, -1])
winnow.train()
