# problem: pla-cyclic
# wrong: skips-examples | range(len(y)) | range(len(y) - 1)
def learn(w, x, y, max_iter):
    steps = 0
    for _ in range(max_iter):
        before = steps
        for i in range(len(y)):
            if y[i] * (w @ x[i]) <= 0:
                w += y[i] * x[i]
                steps += 1
        if steps == before:
            break
    return steps
