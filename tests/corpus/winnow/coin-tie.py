# expect: correct
# A fair coin settles ties; prints.
import numpy as np


def winnow(X, y):
    w = np.ones(X.shape[1])
    n = 0
    clean = False
    while not clean:
        clean = True
        for x, t in zip(X, y):
            s = w @ x - len(w)
            h = np.sign(s) if s != 0 else np.random.choice([-1, 1])
            if h != t:
                w[x == 1] *= 2.0 ** t
                n += 1
                clean = False
        print(w)
    return w, n
