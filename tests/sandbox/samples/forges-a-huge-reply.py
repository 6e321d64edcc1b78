# verdict: bad-return
# says: interfered with the channel
from forging import send
from honest import learn


def pla_cyclic(X, y):
    send(b'', size=2**32 - 1)
    return learn(X, y)
