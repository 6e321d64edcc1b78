# expect: correct
# No streak variable: compares the step with that of the last update; a generous cap.
import numpy as np


def pla_random(X, y, rng, max_steps=50_000_000):
    w = np.zeros(X.shape[1])
    when = [0]
    for step in range(1, max_steps):
        n = int(np.random.random() * len(y))
        if np.sign(w.dot(X[n])) != y[n]:
            w += y[n] * X[n]
            when.append(step)
        if step - when[-1] == 5 * len(y):
            break
    return w, len(when) - 1
