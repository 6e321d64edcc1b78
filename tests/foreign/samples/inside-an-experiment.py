# problem: pla-shuffled
# wrong: count-off-by-one | n = 0 | n = 1
import numpy as np, random, time
def PLA_random(data, label, rate):
    total = 0
    for k in range(2000):
        random.seed(time.time())
        order = random.sample(range(len(data)), len(data))
        w = np.zeros(data.shape[1]); n = 0
        while True:
            m = n
            for i in order:
                if label[i]*(w@data[i]) <= 0:
                    w += rate*label[i]*data[i]; n += 1
            if m == n: break
        total += n
    return total/2000
