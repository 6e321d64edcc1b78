# expect: correct
# Pure Python; returns a list.
from math import hypot, fsum

def pla_bound(X, y, w_f):
    R = max(hypot(*x) for x in X)
    m = min(t * fsum(a * b for a, b in zip(x, w_f)) for x, t in zip(X, y))
    return [R, m / hypot(*w_f), R * R * fsum(a * a for a in w_f) / m ** 2]
