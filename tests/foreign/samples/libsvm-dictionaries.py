# problem: pla-random
# notes: hard-coded-shape
# wrong: count-off-by-one | return updates, w | return updates + 1, w
import random
import numpy as np

DIM = 47206


def pla(y, x, N):
    w = np.zeros(DIM)
    updates = run = 0
    while run < 5 * N:
        n = random.randrange(N)
        score = w[0] + sum(w[k] * v for k, v in x[n].items())
        run += 1
        if (1 if score > 0 else -1) != y[n]:
            w[0] += y[n]
            for k, v in x[n].items():
                w[k] += y[n] * v
            updates += 1
            run = 0
    return updates, w
