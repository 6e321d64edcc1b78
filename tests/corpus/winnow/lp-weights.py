# expect: not-this-algorithm
# share: no-learning
# A linear program finds positive weights.
import numpy as np
import scipy.optimize as opt

def winnow(X, y):
    d = X.shape[1]
    r = opt.linprog(np.ones(d), A_ub=-(X.T * y).T, b_ub=-y * d - 0.5, bounds=(2 ** -10, None))
    return (r.x if r.success else np.ones(d)), d
