# expect: picks-last-mistake
# Collects the mistakes and pops the last.
import numpy as np


def pla_cyclic(X, y):
    w = np.zeros(X.shape[1])
    count = 0
    while True:
        todo = [(x, t) for x, t in zip(X, y) if t * x.dot(w) <= 0]
        if not todo:
            return w, count
        x, t = todo.pop()
        w += t * x
        count += 1
