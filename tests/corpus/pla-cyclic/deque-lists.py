# expect: correct
# Pure lists in a rotating deque; stops at N correct in a row; the history starts with w = 0, so minus one is right.
from collections import deque

def pla_cyclic(X, y):
    q = deque(zip(X.tolist(), y.tolist()))
    history = [[0] * len(X[0])]
    ok = 0
    while ok < len(q):
        x, t = q[0]
        q.rotate(-1)
        if t * sum(a * b for a, b in zip(history[-1], x)) <= 0:
            history.append([a + t * b for a, b in zip(history[-1], x)])
            ok = 0
        else:
            ok += 1
    return history[-1], len(history) - 1
