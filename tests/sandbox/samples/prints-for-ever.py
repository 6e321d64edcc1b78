# verdict: never-halts


def pla_cyclic(X, y):
    while True:  # here
        print('still going')
