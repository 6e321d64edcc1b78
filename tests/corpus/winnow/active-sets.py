# expect: correct
# Pure Python index lists; a tie causes no update.
def winnow(X, y):
    d = len(X[0])
    docs = [[i for i, v in enumerate(row) if v] for row in X]
    w = [1] * d
    total = 0
    while True:
        m = 0
        for doc, label in zip(docs, y):
            s = sum(w[i] for i in doc)
            if label > 0 and s < d:
                f = 2
            elif label < 0 and s > d:
                f = 0.5
            else:
                continue
            m += 1
            for i in doc:
                w[i] *= f
        total += m
        if m == 0:
            return w, total
