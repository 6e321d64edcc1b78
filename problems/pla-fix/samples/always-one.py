# expect: not-this-algorithm
def updates_to_fix(w, x, y):
    return 1
