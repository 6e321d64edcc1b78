# expect: correct
# Exact fractions, and compares the mean score with 1.
from fractions import Fraction


def winnow(X, y):
    d = len(X[0])
    w, log = [Fraction(1)] * d, []
    while True:
        log.append(0)
        for x, t in zip(X, y):
            ratio = sum((a for a, b in zip(w, x) if b), Fraction(0)) / d
            if ratio == 1 or (ratio > 1) != (t > 0):
                w = [a * Fraction(2) ** int(t * b) for a, b in zip(w, x)]
                log[-1] += 1
        if log[-1] == 0:
            return [float(a) for a in w], sum(log)
