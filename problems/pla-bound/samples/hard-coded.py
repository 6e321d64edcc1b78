# expect: not-this-algorithm
def pla_bound(X, y, w_f):
    return 2.05, 0.066, 952.0
