import random


def dot(a, b):
    return sum(p * q for p, q in zip(a, b))


def predict(w, x, theta=0):
    return 1 if dot(w, x) > theta else -1


def corrected(w, x, label):
    return [wi + label * xi for wi, xi in zip(w, x)]


def examples(X, y):
    return list(zip(X.tolist(), y.tolist()))


def cycle_through(data):
    w = [0.0] * len(data[0][0])
    updates = streak = step = 0
    while streak < len(data):
        x, label = data[step % len(data)]
        step += 1
        streak += 1
        if predict(w, x) != label:
            w = corrected(w, x, label)
            updates += 1
            streak = 0
    return w, updates


def pla_cyclic(X, y):
    return cycle_through(examples(X, y))


def pla_shuffled(X, y, rng):
    data = examples(X, y)
    random.shuffle(data)
    return cycle_through(data)


def pla_random(X, y, rng):
    data = examples(X, y)
    w = [0.0] * len(data[0][0])
    updates = streak = 0
    while streak < 5 * len(data):
        x, label = random.choice(data)
        streak += 1
        if predict(w, x) != label:
            w = corrected(w, x, label)
            updates += 1
            streak = 0
    return w, updates


def pocket(X, y, max_updates, rng):
    data = examples(X, y)
    w = best = [0.0] * len(data[0][0])
    wrong = [(x, label) for x, label in data if predict(w, x) != label]
    fewest = len(wrong)
    for _ in range(max_updates):
        if not wrong:
            break
        w = corrected(w, *random.choice(wrong))
        wrong = [(x, label) for x, label in data if predict(w, x) != label]
        if len(wrong) < fewest:
            best, fewest = w, len(wrong)
    return best


def winnow(X, y):
    data = examples(X, y)
    d = len(data[0][0])
    w = [1.0] * d
    updates = 0
    done = False
    while not done:
        done = True
        for x, label in data:
            if predict(w, x, d) != label:
                factor = 2 if label > 0 else 0.5
                w = [wi * factor if xi else wi for wi, xi in zip(w, x)]
                updates += 1
                done = False
    return w, updates
