# verdict: never-halts


def pla_cyclic(X, y):
    while True:  # here
        try:
            input('Again? ')
        except:
            pass
