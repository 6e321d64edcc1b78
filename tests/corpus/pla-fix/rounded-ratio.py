# expect: unnamed
# share: one-mistake
# Rounds the ratio to three decimals before the floor.
import numpy as np

def updates_to_fix(w, x, y):
    ratio = -y * np.dot(w, x) / np.dot(x, x)
    return 0 if ratio < 0 else int(round(ratio, 3)) + 1
