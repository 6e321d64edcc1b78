# verdict: never-halts


def pla_cyclic(X, y):
    n = 0
    while True:  # here
        n += 1
