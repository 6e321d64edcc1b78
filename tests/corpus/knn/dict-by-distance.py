# expect: skips-examples, merges-equal-distances
# A dict keyed by distance merges equally far examples.
import math

def knn(X, y, queries, k):
    out = []
    for q in queries:
        table = {math.dist(x, q): t for x, t in zip(X, y)}
        out.append(1 if sum(table[d] for d in sorted(table)[:k]) > 0 else -1)
    return out
