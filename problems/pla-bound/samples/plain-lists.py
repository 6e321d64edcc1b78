# expect: correct
import math


def pla_bound(X, y, w_f):
    length = math.hypot(*w_f)
    radius = max(math.hypot(*x) for x in X.tolist())
    margin = min(abs(sum(a * b for a, b in zip(x, w_f))) for x in X.tolist()) / length
    return [radius, margin, (radius / margin) ** 2]
