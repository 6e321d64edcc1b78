# problem: pla-cyclic
# wrong: stops-early | while mistakes: | for _ in range(1):
def dot(a, b):
    return sum(p * q for p, q in zip(a, b))


def train(examples):
    w = [0.0] * (len(examples[0][0]) + 1)
    updates, mistakes = 0, 1
    while mistakes:
        mistakes = 0
        for x, y in examples:
            x = [1] + x
            if (1 if dot(w, x) > 0 else -1) != y:
                w = [a + y * b for a, b in zip(w, x)]
                mistakes += 1
        updates += mistakes
    return w, updates
