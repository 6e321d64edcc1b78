# problem: pla-cyclic
# wrong: counts-visits | self.updates += wrong | self.updates += 1
import pandas as pd
import numpy as np


class PLA:
    updates = 0

    def load_data(self, filename):
        frame = pd.read_csv(filename, sep=r"\s+", header=None)
        frame.insert(0, "one", 1.0)
        self.x, self.y = frame.values[:, :-1], frame.values[:, -1]
        self.w = np.zeros(self.x.shape[1])

    def one_pass(self):
        changed = False
        for x, y in zip(self.x, self.y):
            wrong = int(y * (x @ self.w) <= 0)
            self.w = self.w + wrong * y * x
            self.updates += wrong
            changed = changed or wrong
        return changed

    def run(self):
        while self.one_pass():
            pass
        print(f"{self.updates} updates")
