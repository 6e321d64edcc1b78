# expect: correct
# Doubling, then bisection.
def updates_to_fix(w, x, y):
    def good(k):
        return y * sum((a + k * y * b) * b for a, b in zip(w, x)) > 0
    lo, hi = -1, 1
    while not good(hi):
        hi *= 2
    while hi - lo > 1:
        mid = (lo + hi) // 2
        lo, hi = (lo, mid) if good(mid) else (mid, hi)
    return hi
