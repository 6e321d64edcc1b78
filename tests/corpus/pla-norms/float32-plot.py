# expect: correct
# float32 and a generator; an unguarded plot.
import numpy as np
import matplotlib.pyplot as plt

def run(Z, rng):
    w = np.zeros(Z.shape[1], np.float32)
    while True:
        for z in rng.choice(Z, 5 * len(Z)):
            if z @ w <= 0:
                w += z
                yield np.linalg.norm(w)
                break
        else:
            return

def pla_norms(X, y, rng):
    return list(run((X * y[:, None]).astype("f4"), rng))

D = np.load("/content/drive/MyDrive/hw1.npz")
for s in range(1000):
    plt.plot(pla_norms(D["X"], D["y"], np.random.default_rng(s)))
plt.show()
