# verdict: held
# says: waiting for something
import threading


def pla_cyclic(X, y):
    threading.Event().wait()  # here
