# verdict: crashed
# says: input()
from honest import learn


def pla_cyclic(X, y):
    input('How many updates? ')  # here
    return learn(X, y)
