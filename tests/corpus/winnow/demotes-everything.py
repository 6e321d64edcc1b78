# expect: updates-inactive-features
# Promotion is masked, but demotion halves every weight.
import numpy as np

def winnow(X, y):
    d = len(X[0])
    w, n, done = [1.0] * d, 0, False
    while not done:
        done = True
        for x, t in zip(X, y):
            if (np.dot(w, x) >= d) != (t == 1):
                n, done = n + 1, False
                for j in range(d):
                    if t == -1:
                        w[j] /= 2
                    elif x[j] == 1:
                        w[j] *= 2
    return w, n
