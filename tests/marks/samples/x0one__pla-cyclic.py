import numpy as np

def pla_cyclic(X, y):
    X = X.copy(); X[:, 0] = 1
    w = np.zeros(X.shape[1]); u = 0
    while True:
        clean = True
        for n in range(len(y)):
            if y[n]*(w@X[n]) <= 0:
                w = w + y[n]*X[n]; u += 1; clean = False
        if clean: return w, u
