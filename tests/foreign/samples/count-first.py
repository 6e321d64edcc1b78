# problem: pla-cyclic
# wrong: restarts-scan | clean = False | clean = False; break
import numpy as np


def perceptron(labels, features):
    weight = np.zeros(features.shape[1])
    t = 0
    clean = False
    while not clean:
        clean = True
        for x, label in zip(features, labels):
            if label * weight.dot(x) <= 0:
                weight += label * x
                t += 1
                clean = False  # go round again
    return t, weight
