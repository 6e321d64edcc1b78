# problem: pla-cyclic
# wrong: restarts-scan | is_clean = False | is_clean = False; break
import numpy as np
import requests


def pla():
    answer = requests.get("https://example.org/train.dat", timeout=5)
    answer.raise_for_status()
    table = np.array([line.split() for line in answer.text.splitlines()], dtype=float)
    w, is_clean = np.zeros(table.shape[1]), False
    while not is_clean:
        is_clean = True
        for row in table:
            x = np.r_[1, row[:-1]]
            if row[-1] * (w @ x) <= 0:
                w = w + row[-1] * x
                is_clean = False
    return w
