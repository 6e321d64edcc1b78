# problem: pla-cyclic
# wrong: picks-last-mistake | later[0] if len(later) else wrong[0] | wrong[-1]
import numpy as np


def perceptron(X, Y, theta, eta=0.5):
    num, position = 0, 0
    while True:
        guess = np.sign(X.dot(theta))
        guess[guess == 0] = -1
        wrong = np.where(guess != Y)[0]
        if len(wrong) == 0:
            break
        later = wrong[wrong >= position]
        n = later[0] if len(later) else wrong[0]
        theta += eta * Y[n, 0] * X[n : n + 1, :].T
        position = n + 1
        num += 1
    return theta, num
