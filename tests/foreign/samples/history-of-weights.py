# problem: pla-cyclic
# wrong: restarts-scan | n + 1) | 0)
import numpy as np


def next_mistake(w, X, Y, start):
    for k in range(len(X)):
        n = (start + k) % len(X)
        if Y[n] * (w @ X[n]) <= 0:
            return n
    return None


def run(X, Y):
    ws = [np.zeros(X.shape[1])]
    n = next_mistake(ws[-1], X, Y, 0)
    while n is not None:
        w = ws[-1] + Y[n] * X[n]
        ws.append(w)
        n = next_mistake(w, X, Y, n + 1)
    input("Press Enter to go on")
    return ws
