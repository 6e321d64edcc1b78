def decision_stump(x, y):
    raise NotImplementedError
