# expect: correct
# Builds the order by popping random indices from a list.
import numpy as np

def pla_shuffled(X, y, rng):
    hat, order = list(range(len(y))), []
    while hat:
        order.append(hat.pop(int(rng.random() * len(hat))))
    path = [np.zeros(X.shape[1])]
    while True:
        size = len(path)
        for i in order:
            if y[i] * np.sum(path[-1] * X[i]) <= 0:
                path.append(path[-1] + y[i] * X[i])
        if len(path) == size:
            return path[-1], size - 1
