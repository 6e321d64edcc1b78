# expect: wrong-update-sign, never-halts
# Adds x whatever the label.
def updates_to_fix(w, x, y):
    n = 0
    while y * (w @ x) <= 0:
        w = w + x
        n += 1
    return n
