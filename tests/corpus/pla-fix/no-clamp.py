# expect: updates-when-correct
# Negative when the example is right by far.
def updates_to_fix(w, x, y):
    return int(-y * (w @ x) // (x @ x)) + 1
