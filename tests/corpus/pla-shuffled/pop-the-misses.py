# expect: picks-last-mistake, wrong-start
# Random start, and pops the last of the mistakes.
def pla_shuffled(X, y, rng):
    order = rng.permutation(len(y))
    w, k = rng.random(X.shape[1]), 0
    while True:
        todo = [n for n in order if y[n] * (X[n] @ w) <= 0]
        if not todo:
            return w, k
        n = todo.pop()
        w += y[n] * X[n]
        k += 1
