# expect: unnamed
# share: one-mistake
# Stops after 20,000 visits.
import numpy as np

def perceptron_threshold(X, y, eta):
    w, theta = np.zeros(X.shape[1]), 0.0
    updates = streak = step = 0
    while streak < len(y) and step < 20_000:
        n = step % len(y)
        step += 1
        streak += 1
        if y[n] * (w @ X[n] - theta) <= 0:
            w += eta * y[n] * X[n]
            theta -= eta * y[n]
            updates += 1
            streak = 0
    return w, theta, updates
