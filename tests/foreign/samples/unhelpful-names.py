# problem: pla-cyclic
# wrong: restarts-scan | b, i+1) | b, 0)
import numpy as np
def find(w, X, Y, start):
    for k in range(len(Y)):
        i = (start+k) % len(Y)
        if (1 if X[i]@w > 0 else -1) != Y[i]: return i
    return None
def solve(A, b):
    g = np.zeros(A.shape[1]); r = 0; i = find(g, A, b, 0)
    while i is not None:
        g = g + b[i]*A[i]; r += 1
        i = find(g, A, b, i+1)
    return g, r
