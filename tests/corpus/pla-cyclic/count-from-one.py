# expect: count-off-by-one
# The counter starts at 1.
import numpy as np

def pla_cyclic(X, y):
    w = np.zeros(X.shape[1])
    t = 1
    while True:
        t_old = t
        for xn, yn in zip(X, y):
            if (1 if w @ xn > 0 else -1) != yn:
                w = w + yn * xn
                t += 1
        if t == t_old:
            return w, t
