# expect: wrong-sign0, count-off-by-one
# Accepts a zero score for a negative label.
def sign(v):
    return 1 if v > 0 else -1

def updates_to_fix(w, x, y):
    w, n = list(w), 0
    while sign(sum(a * b for a, b in zip(w, x))) != y:
        w = [a + y * b for a, b in zip(w, x)]
        n += 1
    return n
