# verdict: held
# says: pip install absent_package
import absent_package.arrays as arrays  # here

from honest import learn


def pla_cyclic(X, y):
    return learn(arrays.make(X), y)
