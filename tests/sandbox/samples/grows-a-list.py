# verdict: out-of-memory
# says: 1,024 MB


def pla_cyclic(X, y):
    seen = []
    while True:  # here
        seen.append(0)
