# expect: correct
# Keeps the bias apart, with comments in Chinese.
import numpy as np

def pla_cyclic(X, y):
    b, v = 0.0, np.zeros(X.shape[1] - 1)  # 初始化權重
    count, done = 0, False
    while not done:
        done = True
        for row, t in zip(X, y):
            if t * (b * row[0] + v @ row[1:]) <= 0:  # 犯錯就更新
                b += t * row[0]
                v += t * row[1:]
                count += 1
                done = False
    return np.r_[b, v], count
