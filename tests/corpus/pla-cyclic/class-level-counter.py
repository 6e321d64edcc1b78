# expect: unnamed
# The log is a class attribute, so the count grows from call to call.
# share: slip
import numpy as np


class PLA:
    log = []

    def run(self, X, y):
        w = np.zeros(X.shape[1])
        while np.any(y * (X @ w) <= 0):
            for n in range(len(y)):
                if y[n] * (X[n] @ w) <= 0:
                    w += y[n] * X[n]
                    self.log.append(n)
        return w, len(self.log)

def pla_cyclic(X, y):
    return PLA().run(X, y)
