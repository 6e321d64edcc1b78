# problem: pla-cyclic
# notes: hard-coded-shape
# wrong: restarts-scan | found = True | found = True; break
import numpy as np

FOLDER = "/home/me/ml/"


def read():
    rows = np.genfromtxt(FOLDER + "hw1_15_train.dat")
    return np.hstack([np.ones((len(rows), 1)), rows[:, :4]]), rows[:, 4]


def main():
    X, y = read()
    w = np.array([0.0, 0.0, 0.0, 0.0, 0.0])
    n_updates, found = 0, 1
    while found:
        found = False
        for i in range(len(y)):
            if (1 if X[i] @ w > 0 else -1) != y[i]:
                print("update", n_updates, "from", w)
                w = w + y[i] * X[i]
                n_updates += 1
                found = True
    print("Done after %d updates, w = %s" % (n_updates, w))


main()
