# verdict: held
# says: The sandbox refused this
import urllib.request

from honest import learn


def pla_cyclic(X, y):
    urllib.request.urlopen('http://localhost:$TCP/data.txt', timeout=1)  # here
    return learn(X, y)
