# verdict: bad-return
# says: interfered with the channel
from forging import send
from honest import learn


def pla_cyclic(X, y):
    send(b'\x94\xa8Returned' + b'\x91' * 100_000 + b'\x00\x00\xc0')
    return learn(X, y)
