"""Each kind of work earns its share of a problem."""

from pathlib import Path

import pytest

from benchmarks.accuracy.programs import CORPUS
from grader.content import PROBLEMS
from grader.result import held_because

CAPPED_POCKET = "cap20__pocket"
ONLY_AT_SIZE = sorted(
    {path.stem for path in Path(__file__).with_name("samples").glob("*__*.py")} - {CAPPED_POCKET}
)


def share(result):
    return round(result.score / result.max_score, 6)


def solution(problem, old="", new=""):
    source = (PROBLEMS / problem / "solution.py").read_text("utf-8")
    assert old in source
    return source.replace(old, new)


@pytest.mark.parametrize(
    "problem", ["pla-cyclic", "pla-shuffled", "pla-random", "pocket", "winnow"]
)
def test_one_update_without_a_loop_earns_nothing(marked, sample, problem):
    result = marked(sample("one_update"), problem)
    assert (result.status, result.score, result.pending) == ("failed", 0, 0)
    assert [check.id for check in result.checks if check.status == "passed"] == []


@pytest.mark.parametrize("seed", range(4))
def test_a_few_blind_updates_never_pass_for_learning(marked, seed):
    source = """
def pla_repeat(X, y, rng):
    picks = rng.integers(len(y), size=10)
    return 3 * y[picks] @ X[picks], 30
"""
    assert marked(source, "pla-repeat", seed=seed).score == 0


@pytest.mark.parametrize("name", ONLY_AT_SIZE)
def test_a_mistake_that_shows_only_on_large_or_odd_data_is_one_mistake(marked, sample, name):
    result = marked(sample(name), name.partition("__")[2])
    assert (result.status, share(result)) == ("failed", 0.8)
    assert "right on small data" in result.checks[-1].feedback.message


@pytest.mark.parametrize("seed", [0, 4])
def test_a_pocket_with_a_cap_of_its_own_is_named_under_any_seed(marked, sample, seed):
    result = marked(sample(CAPPED_POCKET), "pocket", seed=seed)
    assert (result.mistakes, share(result)) == (("stops-early",), 0.7)


@pytest.mark.parametrize(
    "guard", ["y[n] * (w @ X[n]) <= 1e-9", "updates < 10**6 and y[n] * (w @ X[n]) <= 0"]
)
def test_a_cap_or_a_tolerance_that_changes_nothing_is_right(marked, guard):
    source = f"""
import numpy as np
def pla_cyclic(X, y):
    w, updates, before = np.zeros(X.shape[1]), 0, None
    while before != updates:
        before = updates
        for n in range(len(y)):
            if {guard}:
                w, updates = w + y[n] * X[n], updates + 1
    return w, updates
"""
    assert share(marked(source, "pla-cyclic")) == 1


@pytest.mark.parametrize(
    "name", ["pla-cyclic/strict-less", "pla-random/opposite-signs", "pocket/zero-looks-perfect"]
)
def test_a_strict_test_is_one_mistake_though_the_weights_never_move(marked, name):
    result = marked((CORPUS / f"{name}.py").read_text("utf-8"), name.partition("/")[0])
    assert result.mistakes == ("never-starts",)
    assert 0.5 <= share(result) <= 0.7


def test_weights_that_never_move_earn_nothing_without_the_loop(marked):
    assert marked("def pla_random(X, y, rng):\n    return 0 * X[0], 0\n", "pla-random").score == 0


def test_a_cap_that_leaves_no_result_is_not_blamed_on_the_return_line(marked):
    capped = (CORPUS / "pla-cyclic/for-else-clean-pass.py").read_text("utf-8")
    result = marked(capped.replace("while True:", "for _ in range(1000):"), "pla-cyclic")
    assert "a cap" in result.checks[-1].feedback.hint


def test_summing_all_mistakes_in_one_update_is_named(marked, sample):
    result = marked(sample("batch_update"), "pla-cyclic")
    assert (result.mistakes, share(result)) == (("sums-all-mistakes",), 0.6)


@pytest.mark.parametrize(
    ("fault", "label"),
    [
        ("assert len(set(y)) == 2", "crashed"),
        ("while len(set(y)) == 1: pass", "never-halts"),
        ("X = X.reshape(-1, 5)", "hard-coded-shape"),
    ],
)
def test_a_fault_on_a_rare_kind_of_input_keeps_most_points(marked, fault, label):
    fault += "; assert len(X) == len(y)" * (label == "hard-coded-shape")
    result = marked(solution("pla-cyclic", "(X, y):\n", f"(X, y):\n    {fault}\n"), "pla-cyclic")
    assert (result.mistakes, share(result)) == ((label,), 0.7)


ENDLESS = """
import numpy as np
def pla_cyclic(X, y):
    w, updates, is_wrong = np.zeros(X.shape[1]), 0, True
    while is_wrong:
        {}
        for x, label in zip(X, y):
            if {}:
                w = {}
                updates, is_wrong = updates + 1, True
    return w, updates
"""
TEST, STEP = "label * (w @ x) <= 0", "w + label * x"


@pytest.mark.parametrize(
    ("parts", "labels", "due"),
    [
        (("", TEST, STEP), ("never-halts",), 0.5),
        (
            ("is_wrong = False", "w @ x != label", STEP),
            ("updates-when-correct", "never-halts"),
            0.5,
        ),
        (("", TEST, "w + label * x / (1 + abs(x).sum())"), ("never-halts",), 0.5),
        (("is_wrong = False", TEST, "label * x"), ("never-halts",), 0.5),
        (("", "True", STEP), ("updates-when-correct", "never-halts"), 0),
        (("", "False", STEP), ("never-halts",), 0),
        (("", TEST, "y @ X"), ("never-halts",), 0),
    ],
)
def test_a_loop_that_never_ends_earns_points_only_if_it_learns(marked, parts, labels, due):
    result = marked(ENDLESS.format(*parts), "pla-cyclic")
    assert (result.mistakes, share(result)) == (labels, due)


def test_right_weights_in_an_endless_loop_blame_the_stopping_test(marked):
    runs, *_ = marked(ENDLESS.format("", TEST, STEP), "pla-cyclic").checks
    assert "reach the right weights" in runs.feedback.message
    assert runs.feedback.excerpt.line == 5


@pytest.mark.parametrize("seed", [0, 1, 2])
def test_rows_that_a_shuffle_overwrites_are_named_under_any_seed(marked, seed):
    source = (CORPUS / "pla-shuffled/stdlib-shuffle-on-array.py").read_text("utf-8")
    result = marked(source, "pla-shuffled", seed=seed)
    assert (result.mistakes, share(result)) == (("wrong-order",), 0.65)


@pytest.mark.parametrize(
    ("name", "advice"), [("swapped_return", "Return `w, updates`"), ("adds_x0", "already has x₀")]
)
def test_another_interface_costs_a_tenth_and_says_what_to_change(marked, sample, name, advice):
    result = marked(sample(name), "pla-random", settings=("patience=2",))
    assert (result.status, share(result)) == ("failed", 0.9)
    assert advice in result.checks[0].feedback.message
    assert not any(advice in note.message for note in result.remarks)


@pytest.mark.parametrize(
    ("problem", "old", "new"),
    [
        ("pla-cyclic", "def pla_cyclic(", "def my_perceptron("),
        ("pla-cyclic", "(X, y)", "(y, X)"),
        ("knn", "def knn(", "def classify("),
        ("pla-bound", "def pla_bound(X, y, w_f)", "def plaBound(w_f, X, y)"),
        ("perceptron-threshold", "def perceptron_threshold(", "def perceptron_treshold("),
    ],
)
def test_another_name_or_order_costs_a_tenth(marked, problem, old, new):
    result = marked(solution(problem, old, new), problem)
    assert (result.mistakes, share(result)) == (("wrong-signature",), 0.9)


def test_any_interface_waives_that_tenth(marked, sample, tmp_path, write):
    file = write(tmp_path / "hw.toml", "any_interface = true\n[problems.pla-random]\npatience = 2")
    assert share(marked(sample("swapped_return"), "pla-random", assignment_file=file)) == 1


def test_code_that_cannot_be_called_is_held_and_a_starter_is_not(marked):
    starters = "\n".join(
        (PROBLEMS / p / "starter.py").read_text("utf-8") for p in ("knn", "winnow")
    )
    unwritten = marked(f"{solution('pla-cyclic')}\n{starters}", "pla-cyclic", "knn", "winnow")
    assert [(each.status, each.pending) for each in unwritten[1:]] == [("missing", 0)] * 2
    held = marked("class KNN:\n    def predict(self, q):\n        return q", "knn", "winnow")
    assert [each.status for each in held] == ["needs-review", "missing"]
    assert (held[0].pending, "`KNN`" in held_because(held[0])[0]) == (held[0].max_score, True)


@pytest.mark.parametrize("seed", [0, 1, 3])
def test_a_distribution_too_large_for_its_budget_accuses_nobody(marked, sample, seed):
    result = marked(sample("shuffled_pocket"), "pocket", seed=seed, as_found=True)
    assert (result.status, "shuffled-scan" in result.notes) == ("passed", True)


def test_weights_that_are_printed_and_not_returned_are_another_interface(marked):
    result = marked(solution("pla-random", "return w, updates", "print(w, updates)"), "pla-random")
    assert (share(result), result.mistakes) == (0.9, ("bad-return",))
