# expect: wrong-update-sign
def updates_to_fix(w, x, y):
    updates = 0
    while y * (w @ x) <= 0:
        w = w - y * x
        updates += 1
    return updates
