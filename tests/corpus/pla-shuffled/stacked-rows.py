# expect: correct
# Shuffles the rows of a stacked copy with the label last.
import numpy as np

def pla_shuffled(X, y, rng):
    D = np.column_stack([X, y])
    rng.shuffle(D)
    w, count = np.zeros(D.shape[1] - 1), 0
    while (np.sign(D[:, :-1] @ w) != D[:, -1]).any():
        for row in D:
            if np.sign(row[:-1] @ w) != row[-1]:
                w += row[-1] * row[:-1]
                count += 1
    return w, count
