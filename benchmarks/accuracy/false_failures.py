"""How often correct randomised programs fail, over many seeds."""

import functools
import itertools
from collections.abc import Iterator

from benchmarks.accuracy.labels import Outcome, outcome
from benchmarks.accuracy.programs import Program, on_all_cores, verdict

RANDOMISED = "pla-shuffled", "pla-random", "pla-repeat", "pla-norms", "pocket"


def report(programs: list[Program], gradings: int, risk: float) -> Iterator[str]:
    """Every program is graded under seed 1, then under seed 2, and so on."""
    correct = [p for p in programs if p.is_correct and p.problem in RANDOMISED]
    plans = list(itertools.islice(((s, p) for s in itertools.count(1) for p in correct), gradings))
    # Programs with one seed and one problem share their data and its reference runs.
    groups = [list(g) for _, g in itertools.groupby(plans, lambda plan: (plan[0], plan[1].problem))]
    failures = 0
    for accused in on_all_cores(functools.partial(_accused, risk=risk), groups):
        failures += len(accused)
        yield from accused
    yield (
        f"with a budget of {risk:g}: {failures} of {len(plans):,} gradings fail "
        f"({failures / len(plans):.2%}); {len(correct)} programs, {plans[-1][0]} seeds"
    )


def _accused(plans: list[tuple[int, Program]], risk: float) -> list[str]:
    return [
        f"  {program} fails under seed {seed}"
        for seed, program in plans
        if outcome(program, verdict(program, seed, risk)) is not Outcome.PASSES
    ]
