# expect: scaled-update, returns-last-weights
# A rate of 0.1, and a shallow copy that shares w.
import numpy as np


def pocket(X, y, max_updates, rng, lr=0.1):
    state = {"w": np.zeros(X.shape[1]), "err": len(y)}
    best = state.copy()
    for _ in range(max_updates):
        if state["err"] == 0:
            break
        n = rng.choice(np.flatnonzero(y * (X @ state["w"]) <= 0))
        state["w"] += lr * y[n] * X[n]
        state["err"] = np.sum(y * (X @ state["w"]) <= 0)
        if state["err"] < best["err"]:
            best = state.copy()
    return best["w"]
