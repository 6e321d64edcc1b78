# expect: correct
# Works in single precision.
import numpy as np

def pla_cyclic(X, y):
    A = X.astype(np.float32)
    b = np.asarray(y, dtype=np.float32)
    w = np.zeros(A.shape[1], np.float32)
    per_pass = []
    while not per_pass or per_pass[-1]:
        per_pass.append(0)
        for k in range(len(A)):
            if b[k] * A[k].dot(w) <= 0:
                w += b[k] * A[k]
                per_pass[-1] += 1
    return w, sum(per_pass)
