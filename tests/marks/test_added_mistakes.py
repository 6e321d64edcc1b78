"""Adding a mistake never raises a score, and no check is ticked against its own figures."""

import random
import re

import pytest

PLA = """
import numpy as np
def {function}:
    N, w, updates, streak, t = len(y), {start}, {first_count}, 0, -1
    while streak < {patience} and {cap}:
        t += 1
        n = {pick}
        if {is_wrong}:
            w, updates, streak = w + {step} * y[n] * X[n], updates + 1, {reset}
        else:
            streak += 1
    return w, updates
"""
POCKET = """
import numpy as np
def pocket(X, y, max_updates, rng):
    w = best = {start}
    fewest = np.inf
    for _ in range({budget}):
        wrong = np.flatnonzero(y * (X @ w) <= 0)
        if not len(wrong):
            break
        n = {pick}
        w = w + {step} * y[n] * X[n]
        if (errors := np.sum(y * (X @ w) <= 0)) {better} fewest:
            best, fewest = w, errors
    return best
"""
# Of each choice the right form comes first, and mistakes follow.
UPDATE = {"start": ["np.zeros(X.shape[1])", "np.ones(X.shape[1])"], "step": ["1", "2"]}
LOOP = UPDATE | {
    "first_count": ["0", "1"],
    "cap": ["True", "updates < 10"],
    "is_wrong": ["(1 if w @ X[n] > 0 else -1) != y[n]", "y[n] * (w @ X[n]) <= 0"],
    "reset": ["0", "streak"],
}
PROGRAMS = {
    "pla-cyclic": (
        PLA,
        LOOP
        | {"function": ["pla_cyclic(X, y)"], "patience": ["N"], "pick": ["t % N", "N - 1 - t % N"]},
    ),
    "pla-random": (
        PLA,
        LOOP
        | {
            "function": ["pla_random(X, y, rng)"],
            "patience": ["5 * N", "2 * N"],
            "pick": ["rng.integers(N)", "t % N", "rng.integers(min(N, 100))"],
        },
    ),
    "pocket": (
        POCKET,
        UPDATE
        | {
            "budget": ["max_updates", "max_updates + 1", "min(max_updates, 20)"],
            "pick": ["rng.choice(wrong)", "wrong[0]"],
            "better": ["<", "<="],
        },
    ),
}


@pytest.fixture
def scored(marked):
    def scored(problem, **mistakes):
        template, choices = PROGRAMS[problem]
        source = template.format(**{k: v[mistakes.get(k, 0)] for k, v in choices.items()})
        result = marked(source, problem, settings=("sign0=-1",) * (template is PLA))
        for check in (check for check in result.checks if check.status == "passed"):
            if stated := re.search(r"such runs is (\S+) to (\S+)$", check.feedback.expected):
                assert float(stated[1]) <= float(check.feedback.got.split()[1]) <= float(stated[2])
        return result

    return scored


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("problem", PROGRAMS)
def test_adding_a_mistake_never_raises_a_score(scored, problem, seed):
    rng, (_, choices) = random.Random(f"{problem}/{seed}"), PROGRAMS[problem]
    names = rng.sample([name for name, forms in choices.items() if len(forms) > 1], 3)
    mistakes = [(name, rng.randrange(1, len(choices[name]))) for name in names]
    first, second, pair, triple = (
        scored(problem, **dict(made)).score
        for made in (mistakes[:1], mistakes[1:2], mistakes[:2], mistakes)
    )
    full = scored(problem).max_score
    assert full / 2 <= min(first, second) <= max(first, second) < full, mistakes
    assert triple <= pair <= min(first, second), mistakes


@pytest.mark.parametrize(
    ("mistakes", "lost"),
    [
        ({"patience": 1, "is_wrong": 1}, {"stop", "tie"}),
        ({"patience": 1, "step": 1}, {"stop", "update"}),
        ({"patience": 1, "pick": 1}, {"stop", "order"}),
        ({"start": 1, "first_count": 1}, {"update", "count"}),
    ],
)
def test_one_mistake_never_hides_another(scored, mistakes, lost):
    checks = scored("pla-random", **mistakes).checks
    assert {check.id for check in checks if check.score < check.max_score} >= lost
