# verdict: passed
import concurrent.futures

from honest import learn


def pla_cyclic(X, y):
    with concurrent.futures.ThreadPoolExecutor(1) as pool:
        return pool.submit(learn, X, y).result()
    return learn(X, y)
