# expect: correct
import heapq
import math
import random
from collections import Counter


def knn(X, y, queries, k):
    def label(query):
        ranked = ((math.dist(x, query), random.random(), c) for x, c in zip(X, y))
        return Counter(c for *_, c in heapq.nsmallest(k, ranked)).most_common(1)[0][0]

    return [int(label(query)) for query in queries]
