# expect: scaled-update
# A learning rate of 0.5 left over from the next question.
import numpy as np


def pla_shuffled(X, y, rng, eta=0.5):
    pairs = list(zip(X, y))
    rng.shuffle(pairs)
    w = np.zeros(X.shape[1])
    T = 0
    while True:
        T0 = T
        for x, t in pairs:
            if t * (w @ x) <= 0:
                w += eta * t * x
                T += 1
        if T == T0:
            return w, T
