# expect: updates-when-correct
import math


def updates_to_fix(w, x, y):
    score = y * (w @ x)
    return math.floor(-score / (x @ x)) + 1
