# problem: pla-cyclic
# wrong: count-off-by-one | return n | return n + 1
import numpy as np
def pla(X, y):
    w = np.zeros(X.shape[1]); c = 0; n = 0
    while (y*(X@w+c) <= 0).any():
        for i in range(len(y)):
            if y[i]*(X[i]@w+c) <= 0: w = w + y[i]*X[i]; c += y[i]; n += 1
    return n
