# problem: pla-cyclic
# wrong: count-off-by-one | t = 0 | t = 1
import numpy as np


def read(name):
    rows = [[float(word) for word in line.split()] for line in open(name)]
    return [{"x": np.array([1, *row[:-1]]), "y": row[-1]} for row in rows]


def pla(data):
    w, before = np.zeros(len(data[0]["x"])), None
    t = 0
    while t != before:
        before = t
        for p in data:
            if p["y"] * w.dot(p["x"]) <= 0:
                w, t = w + p["y"] * p["x"], t + 1
    return w, t


print(pla(read("hw1_15_train.dat")))
