# expect: correct
# pandas, and a named tuple.
from collections import namedtuple
import pandas as pd
Result = namedtuple("Result", "R rho bound")

def pla_bound(X, y, w_f):
    df = pd.DataFrame(X)
    R2 = df.pow(2).sum(axis=1).max()
    rho = df.dot(w_f).mul(y).min() / sum(v * v for v in w_f) ** 0.5
    return Result(R2 ** 0.5, rho, R2 / rho ** 2)
