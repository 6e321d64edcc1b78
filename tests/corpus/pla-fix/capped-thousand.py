# expect: stops-early
# Gives up at 1000.
def updates_to_fix(w, x, y, max_iter=1000):
    k = 0
    while y * (w @ x) <= 0 and k < max_iter:
        w = w + y * x
        k += 1
    return k
