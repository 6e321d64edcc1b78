# expect: correct
# Plain lists only, and zero is a mistake.
def pla_cyclic(X, y):
    rows = [[float(v) for v in r] for r in X]
    w = [0] * len(rows[0])
    total, dirty = 0, True
    while dirty:
        dirty = False
        for row, label in zip(rows, y):
            if label * sum(a * b for a, b in zip(w, row)) <= 0:
                w = [a + label * b for a, b in zip(w, row)]
                total += 1
                dirty = True
    return w, total
