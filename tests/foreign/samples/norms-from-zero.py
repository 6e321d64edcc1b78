# problem: pla-norms
# wrong: wrong-norm | np.sqrt(w @ w) | w @ w
import random

import numpy as np


def one_run(labels, rows):
    w, streak, updates = np.zeros(len(rows[0])), 0, 0
    w_len = [0]
    while streak < 5 * len(rows):
        i = random.randrange(len(rows))
        streak += 1
        if labels[i] * (w @ rows[i]) <= 0:
            w, streak, updates = w + labels[i] * rows[i], 0, updates + 1
            w_len.append(np.sqrt(w @ w))
    return updates, w_len
