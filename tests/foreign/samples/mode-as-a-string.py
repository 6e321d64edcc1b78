# problem: pla-cyclic
# wrong: count-off-by-one | update = 0 | update = 1
import numpy as np
import random
class PLA(object):
    def __init__(self, x, y, eta=1.0):
        self.x = np.column_stack((np.ones(x.shape[0]), x))
        self.y = y
        self.eta = eta
    def sign(self, v):
        return 1 if v > 0 else -1
    def train(self, mode='naive'):
        n, d = self.x.shape
        self.W = np.zeros(d)
        idx = list(range(n))
        if mode == 'random':
            random.shuffle(idx)
        update = 0
        while True:
            halt = True
            for i in idx:
                if self.sign(self.W.dot(self.x[i])) != self.y[i]:
                    self.W += self.eta * self.y[i] * self.x[i]
                    update += 1
                    halt = False
            if halt:
                break
        return update
