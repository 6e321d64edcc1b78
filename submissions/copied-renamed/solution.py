import numpy as np


def winnow(X, y):
    weights, mistakes, streak, idx = np.ones(len(X[0])), 0, 0, 0
    while streak != len(y):
        streak += 1
        if y[idx] * (np.dot(weights, X[idx]) - len(weights)) <= 0:
            weights = np.where(X[idx] == 1, weights * (2 if y[idx] > 0 else 0.5), weights)
            mistakes, streak = mistakes + 1, 0
        idx = (idx + 1) % len(y)
    return weights, mistakes


def pocket(X, y, max_updates, rng):
    def errors(weights):
        return np.nonzero(np.where(X.dot(weights) > 0, 1, -1) != y)[0]

    history = [np.zeros(len(X[0]))]
    while len(history) <= max_updates and errors(history[-1]).size:
        idx = rng.choice(errors(history[-1]))
        history.append(np.add(history[-1], X[idx] * y[idx]))
    return min(history, key=lambda weights: errors(weights).size)


def predict(weights, x):
    return 1 if np.dot(weights, x) > 0 else -1


def fit(X, y, chooser, target):
    # keep going untill the wieghts survive enough picks in a idx
    weights, state = np.zeros(len(X[0])), {"updates": 0, "streak": 0, "picks": 0}
    while state["streak"] != target:
        idx = chooser(state["picks"])
        state["picks"] += 1
        state["streak"] += 1
        if predict(weights, X[idx]) != y[idx]:
            weights = np.add(weights, X[idx] * y[idx])
            state.update(streak=0, updates=state["updates"] + 1)
    return weights, state["updates"]


def pla_cyclic(X, y):
    return fit(X, y, lambda t: t % len(y), len(y))


def pla_shuffled(X, y, rng):
    order = rng.permutation(len(y))
    return fit(X, y, lambda t: order[t % len(order)], len(order))


def pla_random(X, y, rng):
    return fit(X, y, lambda t: rng.integers(len(y)), 5 * len(y))
