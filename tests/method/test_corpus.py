"""A quick slice of what `python -m benchmarks.accuracy` measures in full."""

import pytest

from benchmarks.accuracy.false_failures import RANDOMISED
from benchmarks.accuracy.labels import AS_IT_SHOULD, Outcome, outcome
from benchmarks.accuracy.mutation import mutants
from benchmarks.accuracy.programs import corpus, verdict
from benchmarks.accuracy.survivors import KILLED, SAME, fate

PROGRAMS = corpus()
BY_NAME = {str(program): program for program in PROGRAMS}
ONCE_MISJUDGED = [
    "perceptron-online/delayed-update",
    "pla-bound/column-lengths",
    "pla-bound/short-range",
    "pla-cyclic/error-tolerance",
    "pla-random/class-means",
    "pla-shuffled/raw-score-ten-passes",
    "pocket/position-as-row",
    "pla-random/exclusive-upper-bound",
    "pla-random/tie-wrong-only-once",
    "pla-random/without-replacement",
    "pla-repeat/while-else",
    "pocket/pseudo-inverse",
    "pocket/quits-on-plateau",
    "pocket/seeded-and-aliased",
    "perceptron-threshold/theta-from-one",
    "winnow/two-tie-rules",
]


@pytest.mark.parametrize("program", PROGRAMS[::11], ids=str)
def test_right_code_passes_and_wrong_code_fails_under_no_wrong_name(program):
    assert outcome(program, verdict(program)) in (*AS_IT_SHOULD, Outcome.UNNAMED)


@pytest.mark.parametrize("name", ONCE_MISJUDGED)
def test_subtle_mistakes_are_named(name):
    assert outcome(BY_NAME[name], verdict(BY_NAME[name])) is Outcome.NAMED


def test_a_mutant_fails_or_changes_nothing():
    original = BY_NAME["pla-cyclic/for-else-clean-pass"]
    in_the_loop = [m for m in mutants(original) if "v > 0" not in m.name]
    assert {fate((original, mutant)) for mutant in in_the_loop[::2]} - {SAME} == {KILLED}


def test_correct_randomised_programs_seldom_fail_even_with_a_budget_of_5_percent():
    correct = [p for p in PROGRAMS if p.is_correct and p.problem in RANDOMISED]
    quick = [p for p in correct if "list" not in p.name][::3]
    outcomes = [outcome(p, verdict(p, seed, 0.05)) for seed in (1, 2) for p in quick]
    assert len(outcomes) >= 30
    assert outcomes.count(Outcome.ACCUSED) <= 0.05 * len(outcomes)
