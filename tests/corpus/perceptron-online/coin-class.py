# expect: correct
# A class with a coin at zero; column w.
import numpy as np
import random

class Online:
    def __init__(self, d):
        self.w = np.zeros((d, 1))

    def see(self, x, t):
        guess = int(np.sign((x @ self.w).item())) or random.choice([-1, 1])
        if guess != t:
            self.w += t * x[:, None]
        return guess

def perceptron_online(X, y):
    m = Online(X.shape[1])
    guesses = [m.see(x, t) for x, t in zip(X, y)]
    return m.w, guesses
