# expect: correct
# DataFrame.sample with rng as its random state.
import numpy as np
import pandas as pd

def pla_shuffled(X, y, rng):
    df = pd.DataFrame(X)
    df["y"] = y
    df = df.sample(frac=1, random_state=rng)
    A, b = df.drop(columns="y").to_numpy(), df["y"].to_numpy()
    w = np.zeros(A.shape[1])
    n = 0
    while True:
        m = n
        for a, t in zip(A, b):
            if np.sign(a @ w) != t:
                w += t * a
                n += 1
        if m == n:
            return w, n
