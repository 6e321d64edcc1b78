import numpy as np

def pla_cyclic(X, y):
    w = np.zeros(X.shape[1]); u = 0
    while True:
        clean = True
        for n in range(len(y)):
            if y[n]*(w@X[n]) <= 1e-3:
                w = w + y[n]*X[n]; u += 1; clean = False
        if clean: return w, u
