# expect: skips-examples, wrong-order
# random.shuffle on a 2-D array duplicates rows and loses others.
import numpy as np
import random

def pla_shuffled(X, y, rng):
    data = np.column_stack([X, y])
    random.shuffle(data)
    w = np.zeros(X.shape[1])
    count = 0
    while True:
        start = count
        for row in data:
            if row[-1] * (row[:-1] @ w) <= 0:
                w += row[-1] * row[:-1]
                count += 1
        if count == start:
            return w, count
