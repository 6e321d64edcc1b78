# problem: pla-cyclic
# wrong: wrong-update-sign | w += y * x | w -= y * x
import numpy as np


def PLA(data):
    w = np.zeros(len(data[0]))
    count = streak = i = 0
    while streak < len(data):
        x, y = np.append(1, data[i][:-1]), data[i][-1]
        if np.sign(w @ x) != y:
            w += y * x
            count += 1
            streak = 0
        else:
            streak += 1
        i = (i + 1) % len(data)
    return w, count
