def precision(y, guesses):
    raise NotImplementedError
