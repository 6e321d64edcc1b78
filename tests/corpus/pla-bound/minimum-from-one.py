# expect: unnamed
# The running minimum starts at 1, so a wider margin is cut.
def pla_bound(X, y, w_f):
    size = sum(a * a for a in w_f) ** 0.5
    R, rho = 0, 1
    for x, t in zip(X, y):
        R = max(R, sum(a * a for a in x) ** 0.5)
        rho = min(rho, t * sum(a * b for a, b in zip(x, w_f)) / size)
    return R, rho, R ** 2 / rho ** 2
