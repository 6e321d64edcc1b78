# expect: correct
# A coin at zero; a top-level seed and an unguarded experiment.
import numpy as np
import random
random.seed(1126)

def pla_shuffled(X, y, rng):
    order = random.sample(range(len(y)), len(y))
    w, k = np.zeros(X.shape[1]), 0
    while True:
        k0 = k
        for n in order:
            h = np.sign(w @ X[n]) or rng.choice([-1, 1])
            if h != y[n]:
                w, k = w + y[n] * X[n], k + 1
        if k == k0:
            return w, k

D = np.loadtxt("hw1_15_train.dat")
runs = [pla_shuffled(np.c_[np.ones(400), D[:, :4]], D[:, 4], np.random.default_rng(s))[1] for s in range(2000)]
print(np.mean(runs))
