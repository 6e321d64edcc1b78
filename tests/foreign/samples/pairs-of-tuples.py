# problem: pla-cyclic
# wrong: wrong-start | np.zeros | np.ones
import numpy as np


def pla(dataset):
    w, updates, before = np.zeros(len(dataset[0, 0])), 0, None
    while updates != before:
        before = updates
        for point, label in dataset:
            if label * w.dot(point) <= 0:
                w, updates = w + label * np.array(point), updates + 1
    return w, updates
