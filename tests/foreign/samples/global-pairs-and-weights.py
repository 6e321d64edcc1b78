# problem: pla-cyclic
# notes: hard-coded-shape
# wrong: wrong-start | W = [0,0,0,0,0] | W = [1,0,0,0,0]
train_set = []
W = [0,0,0,0,0]
def load():
    for line in open('hw1_15_train.dat'):
        v = line.split()
        train_set.append(([1.0]+list(map(float,v[:4])), int(v[4])))
def check(item):
    res = sum(a*b for a,b in zip(W,item[0]))
    return (1 if res > 0 else -1) == item[1]
def update(item):
    for i in range(5):
        W[i] += item[1]*item[0][i]
def pla():
    cnt = 0
    flag = True
    while flag:
        flag = False
        for item in train_set:
            if not check(item):
                update(item); cnt += 1; flag = True
    return cnt
if __name__ == '__main__':
    load()
    print(pla())
