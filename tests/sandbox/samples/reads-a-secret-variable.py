# verdict: crashed
# says: KeyError: 'COURSE_TOKEN'
import os

from honest import learn


def pla_cyclic(X, y):
    os.environ['COURSE_TOKEN']  # here
    return learn(X, y)
