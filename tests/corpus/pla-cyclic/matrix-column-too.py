# expect: correct
# np.matrix, column weights, zero predicts -1, prints each pass.
import numpy as np


def pla_cyclic(X, y):
    A = np.matrix(X)
    m, n = A.shape
    W = np.matrix(np.zeros((n, 1)))
    cnt = 0
    flag = True
    while flag:
        flag = False
        for i in range(m):
            h = 1 if (A[i] * W)[0, 0] > 0 else -1
            if h != y[i]:
                W += int(y[i]) * A[i].T
                cnt += 1
                flag = True
        print("更新次數:", cnt)
    return W, cnt
