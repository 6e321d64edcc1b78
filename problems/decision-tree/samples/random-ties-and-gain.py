# expect: correct
import random


def gini(rows):
    p = sum(label > 0 for _, label in rows) / len(rows)
    return 2 * p * (1 - p)


def grow(rows, depth):
    splits = []
    for j in range(len(rows[0][0]) if depth else 0):
        for value in sorted({x[j] for x, _ in rows})[1:]:
            sides = [r for r in rows if r[0][j] < value], [r for r in rows if r[0][j] >= value]
            gain = gini(rows) - sum(len(side) * gini(side) for side in sides) / len(rows)
            splits.append((round(gain, 12), random.random(), j, value, sides))
    if not splits or max(splits)[0] <= 0:
        label = 1 if sum(label for _, label in rows) + random.uniform(-0.5, 0.5) > 0 else -1
        return lambda x: label
    _, _, j, value, sides = max(splits)
    low, high = (grow(side, depth - 1) for side in sides)
    return lambda x: low(x) if x[j] < value else high(x)


def decision_tree(X, y, queries, max_depth):
    return list(map(grow(list(zip(X.tolist(), y.tolist())), max_depth), queries))
