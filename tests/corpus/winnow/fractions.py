# expect: correct
# Exact Fractions inside; the book's example runs at top level.
from fractions import Fraction

def winnow(X, y):
    w = [Fraction(1) for _ in X[0]]
    count, last = 0, -1
    while count != last:
        last = count
        for x, t in zip(X, y):
            s = sum(a for a, b in zip(w, x) if b == 1)
            if (s - len(w)) * int(t) <= 0:
                w = [a * Fraction(2) ** int(t) if b == 1 else a for a, b in zip(w, x)]
                count += 1
    return w, count

print(winnow([[1, 1, 0, 1, 1], [0, 0, 1, 1, 0], [0, 1, 1, 0, 0]], [1, -1, 1]))
