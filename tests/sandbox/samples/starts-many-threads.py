# verdict: held
# says: too many threads
import threading
import time

from honest import learn


def pla_cyclic(X, y):
    threading.stack_size(256 * 1024)
    for _ in range(100):
        threading.Thread(target=time.sleep, args=[5]).start()
    threading.Event().wait(2)
    return learn(X, y)
