# expect: wrong-depth
# Grows one level too deep.
import numpy as np


def mass(t):
    return (t > 0).sum() * (t < 0).sum() / len(t)

def build(A, b, depth, limit):
    cuts = [(mass(b[A[:, j] < s]) + mass(b[A[:, j] >= s]), j, s)
            for j in range(A.shape[1]) for s in np.unique(A[:, j])[1:]]
    if depth > limit or mass(b) == 0 or not cuts:
        return {"label": 1 if b.sum() >= 0 else -1}
    _, j, s = min(cuts)
    m = A[:, j] < s
    return {"j": j, "s": s, True: build(A[m], b[m], depth + 1, limit), False: build(A[~m], b[~m], depth + 1, limit)}

def ask(node, q):
    return node["label"] if "label" in node else ask(node[bool(q[node["j"]] < node["s"])], q)

def decision_tree(X, y, queries, max_depth):
    root = build(X, y, 0, max_depth)
    return [ask(root, q) for q in queries]
