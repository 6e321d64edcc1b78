# expect: correct
# Computes with fractions and converts at the end.
from fractions import Fraction
from itertools import compress

def winnow(X, y):
    d = len(X[0])
    w, log = [Fraction(1)] * d, []
    changed = True
    while changed:
        changed = False
        for n, x in enumerate(X):
            if (sum(compress(w, x)) > d) != (y[n] == 1):
                f = Fraction(2) ** int(y[n])
                w = [a * f if b else a for a, b in zip(w, x)]
                log.append(n)
                changed = True
    return [float(a) for a in w], len(log)
