# expect: wrong-patience, wrong-start
# Starts at random and stops after five correct picks.
def pla_random(X, y, rng):
    w = rng.uniform(-1, 1, X.shape[1])
    streak = updates = 0
    while streak < 5:
        n = rng.integers(len(y))
        streak += 1
        if y[n] * (w @ X[n]) <= 0:
            w += y[n] * X[n]
            streak, updates = 0, updates + 1
    return w, updates
