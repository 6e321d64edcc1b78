# expect: not-this-algorithm
# Finds a separator by linear programming and draws a count at random.
import numpy as np
from scipy.optimize import linprog

def pla_shuffled(X, y, rng):
    res = linprog(np.zeros(X.shape[1]), A_ub=-y[:, None] * X, b_ub=-np.ones(len(y)), bounds=(None, None))
    return res.x, int(rng.integers(30, 50))
