# expect: correct
# Lists; <= the lower value; stops when nothing is gained; ties predict -1.
def gini(rows):
    p = sum(r[-1] > 0 for r in rows) / len(rows)
    return 1 - p * p - (1 - p) ** 2

def grow(rows, depth):
    best, low = None, gini(rows) * len(rows) - 1e-9
    for j in range(len(rows[0]) - 1 if depth else 0):
        for s in sorted({r[j] for r in rows})[:-1]:
            a, b = [r for r in rows if r[j] <= s], [r for r in rows if r[j] > s]
            g = gini(a) * len(a) + gini(b) * len(b)
            if g < low:
                best, low = (j, s, a, b), g
    if best is None:
        return 1 if sum(r[-1] for r in rows) > 0 else -1
    return best[0], best[1], grow(best[2], depth - 1), grow(best[3], depth - 1)

def decision_tree(X, y, queries, max_depth):
    root = grow([x + [t] for x, t in zip(X.tolist(), y.tolist())], max_depth)
    out = []
    for q in queries:
        node = root
        while isinstance(node, tuple):
            node = node[2] if q[node[0]] <= node[1] else node[3]
        out.append(node)
    return out
