# expect: correct
# Returns w itself once it has no mistakes, and warns when the budget runs out.
import copy
import warnings

import numpy as np

def pocket(X, y, max_updates, rng):
    w = np.zeros(len(X[0]))
    wrong = list(range(len(y)))
    state = {"w": copy.deepcopy(w), "errors": len(wrong)}
    for step in range(1, max_updates + 1):
        n = np.random.choice(wrong)
        w += y[n] * X[n]
        wrong = [i for i in range(len(y)) if y[i] * np.dot(w, X[i]) <= 0]
        if not wrong:
            return w
        if len(wrong) < state["errors"]:
            state = {"w": copy.deepcopy(w), "errors": len(wrong)}
    warnings.warn("no separator found")
    return state["w"]
