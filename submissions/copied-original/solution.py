import numpy as np


def guess(w, x):
    return 1 if np.dot(w, x) > 0 else -1


def train(X, y, pick, enough):
    # keep going untill the wieghts survive enough picks in a row
    w, tally = np.zeros(len(X[0])), {"fixes": 0, "calm": 0, "picks": 0}
    while tally["calm"] != enough:
        row = pick(tally["picks"])
        tally["picks"] += 1
        tally["calm"] += 1
        if guess(w, X[row]) != y[row]:
            w = np.add(w, X[row] * y[row])
            tally.update(calm=0, fixes=tally["fixes"] + 1)
    return w, tally["fixes"]


def pla_cyclic(X, y):
    return train(X, y, lambda step: step % len(y), len(y))


def pla_shuffled(X, y, rng):
    deck = rng.permutation(len(y))
    return train(X, y, lambda step: deck[step % len(deck)], len(deck))


def pla_random(X, y, rng):
    return train(X, y, lambda step: rng.integers(len(y)), 5 * len(y))


def pocket(X, y, max_updates, rng):
    def misses(w):
        return np.nonzero(np.where(X.dot(w) > 0, 1, -1) != y)[0]

    trail = [np.zeros(len(X[0]))]
    while len(trail) <= max_updates and misses(trail[-1]).size:
        row = rng.choice(misses(trail[-1]))
        trail.append(np.add(trail[-1], X[row] * y[row]))
    return min(trail, key=lambda w: misses(w).size)


def winnow(X, y):
    w, slips, calm, row = np.ones(len(X[0])), 0, 0, 0
    while calm != len(y):
        calm += 1
        if y[row] * (np.dot(w, X[row]) - len(w)) <= 0:
            w = np.where(X[row] == 1, w * (2 if y[row] > 0 else 0.5), w)
            slips, calm = slips + 1, 0
        row = (row + 1) % len(y)
    return w, slips
