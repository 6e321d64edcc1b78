def precision(y, guesses):
    return (y[guesses == 1] == 1).mean()
