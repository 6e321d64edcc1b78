# expect: wrong-update-sign
def updates_to_fix(w, x, y):
    count = 0
    while y * sum(a * b for a, b in zip(w, x)) <= 0:
        w += x
        count += 1
    return count
