# expect: correct
# Walks a DataFrame and returns a Series.
import numpy as np
import pandas as pd

def pla_cyclic(X, y):
    df = pd.DataFrame(X).assign(label=y)
    rows = list(df.itertuples(index=False, name=None))
    w = np.zeros(df.shape[1] - 1)
    per_epoch = []
    while not per_epoch or per_epoch[-1]:
        per_epoch.append(0)
        for *x, label in rows:
            if (np.dot(w, x) > 0) != (label > 0):
                w = w + label * np.array(x)
                per_epoch[-1] += 1
    return pd.Series(w), sum(per_epoch)
