# problem: pla-cyclic
# notes: hard-coded-shape
# wrong: count-off-by-one | step = 0 | step = 1
import numpy as np
def PLA(x, y):
    w = np.zeros(len(x[0]))
    i = 0; ok = 0; step = 0
    while ok != 400:
        if np.sign(np.dot(w, x[i])) == y[i]:
            ok += 1
        else:
            w += y[i]*x[i]; step += 1; ok = 0
        i += 1
        if i == 400: i = 0
    print("step = " + str(step))
