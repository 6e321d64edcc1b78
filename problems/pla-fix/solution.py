import math


def updates_to_fix(w, x, y):
    score = y * (w @ x)
    if score > 0:
        return 0
    return math.floor(-score / (x @ x)) + 1
