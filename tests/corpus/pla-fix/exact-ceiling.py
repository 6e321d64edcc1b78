# expect: correct
# Fractions; a ceiling with the exact case put right.
from fractions import Fraction as F
import math

def updates_to_fix(w, x, y):
    q = -int(y) * sum(F(a) * F(b) for a, b in zip(w, x)) / sum(F(b) ** 2 for b in x)
    if q < 0:
        return 0
    return math.ceil(q) + (q.denominator == 1)
