# expect: correct
# np.matrix with a column w; zero predicts +1; prints each epoch.
import numpy as np


def pla_cyclic(X, y):
    A = np.matrix(X)
    w = np.matrix(np.zeros((A.shape[1], 1)))
    cnt = 0
    flag = True
    while flag:
        flag = False
        for i in range(A.shape[0]):
            h = 1 if (A[i] * w)[0, 0] >= 0 else -1
            if h != y[i]:
                w += y[i] * A[i].T
                cnt += 1
                flag = True
        print("更新次數", cnt)
    return w, cnt
