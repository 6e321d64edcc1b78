# verdict: never-halts
import time


def pla_cyclic(X, y):
    while True:  # here
        time.sleep(0.5)
