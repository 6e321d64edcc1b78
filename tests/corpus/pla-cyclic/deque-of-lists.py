# expect: correct
# Pure lists in a rotating deque; a zero score predicts +1.
from collections import deque


def pla_cyclic(X, y):
    q = deque(([float(v) for v in r], int(t)) for r, t in zip(X, y))
    w = [0] * len(q[0][0])
    ok = updates = 0
    while ok < len(q):
        x, t = q[0]
        q.rotate(-1)
        if (sum(a * b for a, b in zip(w, x)) >= 0) == (t > 0):
            ok += 1
        else:
            w = [a + t * b for a, b in zip(w, x)]
            ok = 0
            updates += 1
    return w, updates
