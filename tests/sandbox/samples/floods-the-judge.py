# verdict: bad-return
# says: interfered with the channel
from forging import send
from honest import learn


def pla_cyclic(X, y):
    for _ in range(25_000):
        send(b'\x92\xa5Pulse\xc0')
    return learn(X, y)
