"""A quick slice of what `python -m benchmarks.accuracy` measures in full.

`CORPUS_STEP=1` makes it the whole corpus, and so tries every report.
"""

import functools
import os
import shutil
from collections import Counter

import pytest

from benchmarks.accuracy.false_failures import RANDOMISED
from benchmarks.accuracy.labels import AS_IT_SHOULD, Outcome, outcome
from benchmarks.accuracy.lines import Pointing, pointing
from benchmarks.accuracy.programs import corpus, verdict
from benchmarks.accuracy.shares import is_in_band
from benchmarks.accuracy.survivors import KILLED, SAME, fate, mutants
from grader.report.page import render_report
from grader.result import FORMAT, Result
from tests.method import reading

PROGRAMS = corpus()
SLICE = PROGRAMS[:: int(os.environ.get("CORPUS_STEP", 11))]
BY_NAME = {str(program): program for program in PROGRAMS}
TIE_RULES = {
    "mistake": "y * (X @ w) <= 0",
    "-1": "np.where(X @ w > 0, 1, -1) != y",
    "+1": "np.where(X @ w >= 0, 1, -1) != y",
    "coin": "np.where(X @ w == 0, rng.choice([-1, 1], len(y)), np.sign(X @ w)) != y",
}
ONCE_MISJUDGED = [
    "perceptron-online/delayed-update",
    "perceptron-threshold/theta-from-one",
    "pla-bound/column-lengths",
    "pla-bound/short-range",
    "pla-cyclic/error-tolerance",
    "pla-norms/aliased-history",
    "pla-random/class-means",
    "pla-random/exclusive-upper-bound",
    "pla-random/lstsq-count",
    "pla-random/regression-start",
    "pla-random/tie-wrong-only-once",
    "pla-random/unit-result",
    "pla-random/without-replacement",
    "pla-repeat/while-else",
    "pla-shuffled/raw-score-ten-passes",
    "pla-shuffled/tie-rules-disagree",
    "pocket/position-as-row",
    "pocket/pseudo-inverse",
    "pocket/quits-on-plateau",
    "pocket/regression-start",
    "pocket/seeded-and-aliased",
    "pocket/two-tie-rules",
    "winnow/two-tie-rules",
]


@pytest.fixture(scope="module")
def judged(request):
    """Grades a program once, and holds its report to what it says, in one page of a browser."""
    page = request.getfixturevalue("browser").new_page() if shutil.which("chromium") else None

    @functools.cache
    def judged(program):
        result = verdict(program)
        reading.check_report(program, result)
        if page and not program.is_correct:
            marks = result.score, result.max_score, result.pending
            reading.check_page(
                page, render_report(Result(FORMAT, "", "", "", *marks, (result,), ""))
            )
        return result

    return judged


@pytest.mark.parametrize("program", SLICE, ids=str)
def test_right_code_passes_and_wrong_code_fails_under_no_wrong_name(program, judged):
    assert outcome(program, judged(program)) in (*AS_IT_SHOULD, Outcome.UNNAMED)


@pytest.mark.parametrize("name", ONCE_MISJUDGED)
def test_subtle_mistakes_are_named(name, judged):
    assert outcome(BY_NAME[name], judged(BY_NAME[name])) is Outcome.NAMED


@pytest.mark.parametrize("program", [p for p in PROGRAMS if "# share:" in p.source], ids=str)
def test_a_program_earns_the_share_that_it_states(program, judged):
    assert is_in_band(program, judged(program))


def test_four_in_five_named_mistakes_point_at_their_line(judged):
    checks = [(program, check) for program in SLICE for check in judged(program).checks]
    counts = Counter(pointing(program, check) for program, check in checks if check.mistakes)
    assert counts[Pointing.RIGHT] >= 0.8 * counts.total()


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


@pytest.mark.parametrize("picks", TIE_RULES)
@pytest.mark.parametrize("scores", [*TIE_RULES, "ties-are-right"])
def test_a_pocket_may_count_its_errors_by_any_convention_but_not_by_none(picks, scores, tmp_path):
    tests = TIE_RULES | {"ties-are-right": "y * (X @ w) < 0"}
    source = f"""# expect: {"correct" if scores in TIE_RULES else "wrong-sign0"}
import numpy as np
def pocket(X, y, max_updates, rng):
    w = best = np.zeros(X.shape[1])
    fewest = np.inf
    for _ in range(max_updates):
        wrong = np.flatnonzero({tests[picks]})
        if not len(wrong):
            break
        n = rng.choice(wrong)
        w = w + y[n] * X[n]
        if (errors := np.sum({tests[scores]})) < fewest:
            best, fewest = w, errors
    return best
"""
    (tmp_path / "pocket").mkdir()
    (tmp_path / "pocket/program.py").write_text(source)
    (program,) = corpus(tmp_path)
    assert outcome(program, verdict(program)) in AS_IT_SHOULD


@pytest.mark.parametrize(
    ("name", "seed"),
    [
        ("pla-random/thousand-pick-cap", 2),
        ("pla-random/thousand-pick-cap", 6),
        ("pocket/cyclic-visits-budget", 1),
    ],
)
def test_a_rule_that_fits_by_luck_is_not_named(name, seed):
    assert outcome(BY_NAME[name], verdict(BY_NAME[name], seed)) in (Outcome.NAMED, Outcome.UNNAMED)


@pytest.mark.parametrize(
    ("name", "seed"), [("pocket/hill-climb", 0), ("pocket/hill-climb", 2), ("pocket/minus-step", 0)]
)
def test_a_wrong_rule_that_seldom_gets_far_keeps_its_share(name, seed):
    assert is_in_band(BY_NAME[name], verdict(BY_NAME[name], seed))


@pytest.mark.parametrize(
    "name",
    [
        "perceptron-multiclass/shared-rows",
        "pocket/improvements-as-budget",
        "winnow/tiny-start-no-reset",
    ],
)
def test_a_learner_that_hangs_or_has_two_mistakes_keeps_about_half(name):
    result = verdict(BY_NAME[name])
    assert 0.5 <= result.score / result.max_score <= 0.6
