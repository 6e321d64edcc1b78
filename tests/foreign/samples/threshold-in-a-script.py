# problem: winnow-threshold
# wrong: wrong-threshold | theta = 1.0 | theta = X.shape[1]
import numpy as np
data = np.loadtxt("train.txt")
X, Y = data[:, :-1], data[:, -1]
weights = [1.0] * X.shape[1]
theta = 1.0
mistakes = 0
done = False
while not done:
    done = True
    for x, y in zip(X, Y):
        guess = 1 if np.dot(weights, x) >= theta else -1
        if guess != y:
            done = False
            mistakes += 1
            for i in range(len(x)):
                if x[i] == 1:
                    weights[i] = weights[i] * 2 if y == 1 else weights[i] / 2
            theta = theta / 2 if y == 1 else theta * 2
print("mistakes", mistakes)
