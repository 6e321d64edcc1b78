"""What a slip costs, and what the student is told."""

import pytest

from grader.result import Status

RESTARTS = "clean = False\n    return", "clean = False\n                break\n    return"
PREDICTS_MINUS = "label * (w @ x) <= 0", "(1 if w @ x > 0 else -1) != label"


def lost(result):
    return {check.id for check in result.checks if check.score < check.max_score}


def roots(result):
    return [c for c in result.checks if c.status is Status.FAILED and c.cause is None]


def test_one_slip_costs_its_own_aspect_alone(graded, model):
    result = graded("pla-cyclic", model("pla-cyclic", "updates = 0", "updates = 1"))
    assert result.mistakes == ("count-off-by-one",)
    assert lost(result) == {"count"}
    assert [check.id for check in roots(result)] == ["count"]


@pytest.mark.parametrize("cap", ["", " and updates < 1000"])
@pytest.mark.parametrize("step", ["w - label * x", "w + x"])
def test_a_wrong_sign_that_never_converges_is_still_one_mistake(graded, model, step, cap):
    source = model("pla-cyclic", "w + label * x", step, "while not clean", f"while not clean{cap}")
    result = graded("pla-cyclic", source)
    assert (result.mistakes[0], result.score / result.max_score) == ("wrong-update-sign", 0.5)


@pytest.mark.parametrize(("sign0", "costs"), [("any", set()), ("-1", set()), ("+1", {"tie"})])
def test_another_tie_rule_costs_the_tie_check_alone(graded, model, sign0, costs):
    source = model("pla-cyclic", *PREDICTS_MINUS)
    result = graded("pla-cyclic", source, settings=[f"sign0={sign0}"])
    assert lost(result) == costs
    assert result.mistakes == (("wrong-sign0",) if costs else ())


def test_two_mistakes_are_both_named(graded, model):
    source = model("pla-cyclic", *RESTARTS, "updates = 0", "updates = 1")
    assert graded("pla-cyclic", source).mistakes == ("restarts-scan", "count-off-by-one")


def test_the_example_is_small_and_its_snippet_reproduces_it(graded, model, capsys):
    source = model("pla-cyclic", *RESTARTS)
    (check,) = roots(graded("pla-cyclic", source))
    example = check.feedback.example
    assert all([check.feedback.idea, check.feedback.hint, example.runs, example.picture])
    assert 2 <= len(example.data.rows) <= 4
    assert all(cell.lstrip("+−").isdigit() for row in example.data.rows for cell in row)

    scope = {}
    exec(source + example.snippet, scope)
    w, updates = scope["pla_cyclic"](scope["X"], scope["y"])
    assert capsys.readouterr().out == f"{w, updates}\n"
    weights = ", ".join(f"{weight + 0:g}" for weight in w).replace("-", "−")
    assert example.got == f"w = ({weights}) after {updates} updates" != example.expected


def test_a_mistake_that_nobody_foresaw_is_described_and_not_named(graded, model):
    by_length = "in zip(X, y, strict=True)", "in sorted(zip(X, y), key=lambda e: e[0] @ e[0])"
    result = graded("pla-cyclic", model("pla-cyclic", *by_length))
    (check,) = roots(result)
    assert result.mistakes == ()
    assert "of the right kind" in check.feedback.message
    assert check.feedback.example.got != check.feedback.example.expected


def test_a_hang_is_reported_once_with_its_line(graded, model):
    result = graded("pla-cyclic", model("pla-cyclic", "        clean = True\n", ""))
    (check,) = roots(result)
    assert (result.mistakes, result.score) == (("never-halts",), result.max_score / 2)
    assert 8 <= check.feedback.excerpt.line <= 13


@pytest.mark.parametrize(
    "body",
    [
        "return np.zeros(X.shape[1]), 0",
        "return np.linalg.lstsq(X, y)[0], len(y)",
        "return np.array([-3, 3.08, -1.58, 2.39, 4.53]), 45",
    ],
)
def test_an_answer_without_the_algorithm_earns_nothing(graded, body):
    result = graded("pla-cyclic", f"import numpy as np\ndef pla_cyclic(X, y):\n    {body}\n")
    assert (result.status, result.score) == (Status.FAILED, 0)


def test_slow_code_passes_on_fewer_runs(graded, model, monkeypatch):
    monkeypatch.setattr("grader.judge.evidence.CPU_SECONDS", 1.5)
    dawdles = "    return best", "    sum(range(20_000 * len(y)))\n    return best"
    result = graded("pocket", model("pocket", *dawdles), settings=["runs=1000"])
    assert (result.status, result.notes) == (Status.PASSED, ("slow",))


@pytest.mark.parametrize("streak", ["5 * N", "6 * N"])
def test_a_mistake_cannot_hide_behind_slow_code(graded, model, monkeypatch, streak):
    monkeypatch.setattr("grader.judge.evidence.CPU_SECONDS", 0)
    result = graded("pla-random", model("pla-random", "5 * N", streak))
    held = {check.id for check in result.checks if check.status is Status.NEEDS_REVIEW}
    assert (result.mistakes, "stop" in held) == ((), True)


@pytest.mark.parametrize("patience", [1, 10])
def test_every_patience_can_be_judged(graded, model, patience):
    settings = [f"patience={patience}"]
    right = graded("pla-random", model("pla-random", "5 * N", f"{patience} * N"), settings=settings)
    wrong = graded("pla-random", model("pla-random"), settings=settings)
    assert (right.status, wrong.mistakes) == (Status.PASSED, ("wrong-patience",))


@pytest.mark.parametrize(
    ("problem", "edit"),
    [
        ("pocket", ("w.copy(), len", "w, len")),
        ("pla-random", ("            streak = 0\n", "")),
        ("pla-shuffled", ("in order", "in rng.permutation(order)")),
    ],
)
def test_a_randomised_mistake_is_shown_on_small_whole_numbers_too(graded, model, problem, edit):
    (check,) = roots(graded(problem, model(problem, *edit)))
    rows = check.feedback.example.data.rows
    assert len(rows) <= 5
    assert all(cell.lstrip("+−").isdigit() for row in rows for cell in row)


@pytest.mark.parametrize("edits", [(), PREDICTS_MINUS])
def test_decimals_in_the_homework_may_score_exactly_0(graded, model, tmp_path, edits):
    data = tmp_path / "tenths.dat"
    # After two updates w is (0, −0.1, 0.1), so the third example's terms cancel.
    data.write_text("0.1 0.2 1\n0.2 0.1 -1\n0.5 0.5 1\n0.9 0.2 -1\n0.2 0.8 1\n")
    result = graded("pla-cyclic", model("pla-cyclic", *edits), data=data)
    assert (result.status, lost(result)) == (Status.PASSED, set())


def test_a_hang_with_many_lines_between_its_updates_is_not_said_to_leave_w_alone(graded, model):
    step = "w - label * x\n                for _ in range(40):\n                    pass"
    (check,) = roots(graded("pla-cyclic", model("pla-cyclic", "w + label * x", step)))
    assert check.feedback.example.got == "no result: it goes on looping"


def test_one_slip_in_a_program_of_many_lines_keeps_its_points(graded):
    source = """
def pla_cyclic(X, y):
    w, updates = [0.0] * len(X[0]), 0

    def is_wrong(n):
        score = 0.0
        for j in range(len(w)):
            term = w[j] * X[n][j]
            score += term
        return y[n] * score <= 0

    while True:
        for n in range(len(y)):
            if is_wrong(n):
                w = w - y[n] * X[n]
                updates += 1
            if not sum(map(is_wrong, range(len(y)))):
                return w, updates
"""
    result = graded("pla-cyclic", source)
    assert result.score / result.max_score == 0.5
