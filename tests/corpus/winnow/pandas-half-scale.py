# expect: correct
# Works at half scale (weights 0.5, threshold d/2) and doubles at the end; returns a Series.
import numpy as np
import pandas as pd

def winnow(X, y):
    rows = pd.DataFrame(X).astype(bool).to_numpy()
    w = np.full(rows.shape[1], 0.5)
    theta = rows.shape[1] / 2
    log = []
    while not log or log[-1] > 0:
        log.append(0)
        for on, t in zip(rows, y):
            if (w[on].sum() >= theta) != (t > 0):
                w[on] = w[on] * 2 if t > 0 else w[on] / 2
                log[-1] += 1
    return pd.Series(2 * w), sum(log)
