# expect: recall
def precision(y, guesses):
    return (guesses[y == 1] == 1).mean()
