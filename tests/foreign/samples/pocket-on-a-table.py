# problem: pocket
# notes: needs-noisy-data
# wrong: updates-from-pocket | w = w + d | w = wp + d
import numpy as np, random
def sign(v): return 1 if v > 0 else -1
def verify(w, D):
    return sum(sign(np.dot(w, d[:-1])) != d[-1] for d in D) / len(D)
def pocket(D, T):
    w = np.zeros(len(D[0]) - 1); wp = w; ep = verify(w, D)
    for t in range(T):
        errs = [d for d in D if sign(np.dot(w, d[:-1])) != d[-1]]
        d = random.choice(errs)
        w = w + d[-1] * d[:-1]
        e = verify(w, D)
        if e < ep: wp, ep = w, e
    return wp, w
D = np.loadtxt('a'); D = np.c_[np.ones(len(D)), D]
print(sum(verify(pocket(D, 50)[0], D) for _ in range(2000)))
