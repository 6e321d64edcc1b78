# problem: pocket
# wrong: returns-last-weights | w = w + Y[n] * X[n] | w += Y[n] * X[n]
import numpy as np
data = np.loadtxt("hw1_18_train.dat")
X = np.c_[np.ones(len(data)), data[:, :-1]]
Y = data[:, -1]
w = np.zeros(X.shape[1])
pocket = w
least = len(Y) + 1
for t in range(50):
    wrong = np.flatnonzero(np.where(X @ w > 0, 1, -1) != Y)
    if len(wrong) == 0:
        break
    n = np.random.choice(wrong)
    w = w + Y[n] * X[n]
    errors = np.sum(np.where(X @ w > 0, 1, -1) != Y)
    if errors < least:
        pocket, least = w, errors
print(pocket)
