# expect: correct
# Sorts (distance, label), so -1 ranks first among equals.
import math
from collections import Counter

def knn(X, y, queries, k):
    def one(q):
        near = sorted((math.dist(q, x), t) for x, t in zip(X, y))[:k]
        return Counter(t for _, t in near).most_common(1)[0][0]
    return [one(q) for q in queries]
