"""What is taken for the solution, and what is said when nothing can be."""

import json
from pathlib import Path

import numpy as np
import pytest

WRAPPER = (
    "def pla_cyclic(X, y):\n    w, updates = ...  # call your own code here\n    return w, updates"
)


def sample(name):
    return (Path(__file__).with_name("samples") / f"{name}.py").read_text("utf-8")


def pla(head="pla(X, y)", returns="w, updates", step="label * x"):
    return f"""
import numpy as np

def {head}:
    w, updates, epochs, before = np.zeros(X.shape[1]), 0, 0, None
    while updates != before:
        before, epochs = updates, epochs + 1
        for x, label in zip(X, y):
            if label * (w @ x) <= 0:
                w, updates = w + {step}, updates + 1
    return {returns}
"""


def description(result):
    return next(note.message for note in result.remarks if note.label == "called-as")


def test_the_command_says_how_the_code_was_called(cli, tmp_path, write):
    script = write(tmp_path / "my_script.py", sample("count-first"))
    done = cli("check", script, "--problem", "pla-cyclic", cwd=tmp_path)
    assert done.returncode == 0
    assert "perceptron(labels, features)" in " ".join(done.stdout.split())
    stored = json.loads((tmp_path / "grader-report" / "result.json").read_text("utf-8"))
    assert stored["problems"][0]["notes"] == ["called-as"]


@pytest.mark.parametrize("returns", ["w", "w, epochs", "None"])
def test_a_count_that_is_not_given_is_neither_awarded_nor_blamed(check, returns):
    result = check(pla(returns=returns), "pla-cyclic")
    skipped = next(each for each in result.checks if each.id == "count")
    assert (result.status, skipped.status, skipped.score) == ("passed", "skipped", 0)
    assert result.score + result.pending == pytest.approx(result.max_score)
    assert "gives no count" in description(result)


@pytest.mark.parametrize("returns", ["updates", "w / np.linalg.norm(w), updates"])
def test_weights_that_are_not_given_are_read_from_their_variable(check, returns):
    result = check(pla(returns=returns), "pla-cyclic")
    assert (result.status, result.pending) == ("passed", 0)
    assert "the variable `w`" in description(result)


@pytest.mark.parametrize(
    "code",
    [
        pla("pla(model)").replace("X", "model.X"),
        pla("pla(X, y, k)", step="k * label * x * abs(x)"),
        "def error(X, y, w):\n    t = 0\n    for x in X:\n        t += x @ w\n    return t",
        "import numpy as np\nw = np.zeros(5)\nfor x in np.loadtxt('train.dat'):\n    w += x",
        pla("pocket_pla(X, y)"),
    ],
    ids=[
        "unknown-input",
        "guessed-input",
        "no-learner",
        "flat",
        "other-algorithm",
    ],
)
def test_where_nothing_fits_the_work_is_held_and_the_wrapper_offered(check, code):
    result = check(code, "pla-cyclic")
    assert (result.status, result.mistakes, result.score) == ("needs-review", (), 0)
    assert result.pending == result.max_score
    assert result.checks[0].feedback.wrapper == WRAPPER


def test_a_guess_that_proves_right_is_accepted(check):
    assert check(pla("pla(X, y, k)", step="k * label * x"), "pla-cyclic").status == "passed"


def test_a_pocket_that_is_unlucky_on_a_probe_keeps_its_labels(check):
    corpus = Path(__file__).parents[1] / "corpus"
    code = (corpus / "pocket" / "coin-on-ties.py").read_text("utf-8")
    assert check(code.replace("def pocket", "def train"), "pocket").status == "passed"


def test_a_hang_that_comes_of_a_wrong_call_is_not_blamed(check):
    code = """
    import numpy as np

    def pla(X, y, w_init):
        path = [w_init]
        while not np.array_equal(np.sign(path[-1].T @ X), y):
            for i in range(X.shape[1]):
                if np.sign(path[-1].T @ X[:, [i]]) != y[0, i]:
                    path.append(path[-1] + y[0, i] * X[:, [i]])
        return path
    """
    assert check(code, "pla-cyclic").mistakes == ()


def test_a_learner_that_never_starts_is_named(check):
    assert "never-starts" in check(pla().replace("<= 0", "< 0"), "pla-cyclic").mistakes


def test_a_learner_that_is_not_python_fails_at_its_line(check):
    result = check(pla(returns="w updates"), "pla-cyclic")
    assert (result.mistakes, result.checks[0].feedback.excerpt.line) == (("syntax-error",), 11)


def test_among_several_problems_a_learner_that_is_not_python_is_held(check):
    result, _ = check(pla(returns="w updates"), "pla-cyclic", "pocket")
    assert result.status == "needs-review"
    assert "`pla` is not valid Python 3" in result.checks[0].feedback.message


def test_the_name_decides_and_not_the_better_result(check):
    code = pla("pla(X, y)") + pla("naive_pla(X, y)", returns="w, updates + 1")
    result = check(code, "pla-cyclic")
    assert result.mistakes == ("count-off-by-one",)
    assert "naive_pla" in description(result)


def test_one_pass_is_not_blamed_for_a_learner_that_cannot_be_called(check):
    code = """
    def sweep(X, y, w):
        for x, label in zip(X, y):
            if label * (w @ x) <= 0:
                w += label * x
        return w

    def pla(model):
        while model.is_wrong():
            model.w = sweep(model.X, model.y, model.w)
    """
    assert check(code, "pla-cyclic").status == "needs-review"


def test_one_pass_is_not_blamed_when_the_script_carries_on_from_it(check):
    code = """
    def train(X, y, w):
        updates = 0
        for x, label in zip(X, y):
            if label * (w @ x) <= 0:
                w, updates = w + label * x, updates + 1
        return w, updates

    while updates:
        w, updates = train(X, y, w)
    """
    assert check(code, "pla-cyclic").status == "needs-review"


def test_a_seed_that_is_set_for_each_run_is_named(check):
    shuffle = ":\n    p = np.random.default_rng(7).permutation(len(y))\n    X, y = X[p], y[p]\n"
    code = pla().replace(":\n", shuffle, 1) + "runs = [pla(X, y) for _ in range(2000)]"
    assert "fixed-seed" in check(code, "pla-shuffled").mistakes


def test_the_stated_name_with_other_inputs_in_the_middle_of_a_cell(check):
    code = pla("pla_cyclic(data)").replace(":\n", ":\n    X, y = data[:, :-1], data[:, -1]\n", 1)
    cells = [{"cell_type": "code", "source": code}]
    assert check(json.dumps({"cells": cells}), "pla-cyclic", file="hw1.ipynb").status == "passed"


def test_with_several_problems_code_counts_only_for_those_that_it_resembles(check):
    problems = "pla-cyclic", "pla-shuffled", "pla-random", "pocket", "winnow"
    statuses = [result.status for result in check(pla(), *problems)]
    assert statuses == ["passed", "missing", "missing", "missing", "missing"]


def test_a_solution_of_another_problem_is_not_borrowed(check):
    assert check(pla("pla_cyclic(X, y)"), "pla-shuffled").status == "missing"


def test_the_stated_signature_is_held_to_the_statement(check):
    result = check(pla("pla_cyclic(X, y, eta=1)", "{}['w']"), "pla-cyclic")
    assert (result.mistakes, result.notes) == (("crashed",), ())


def test_a_notebook(check):
    cells = [{"cell_type": "code", "source": s} for s in ("!ls", sample("module-globals"))]
    assert (
        check(json.dumps({"cells": cells}), "pla-cyclic", file="hw1 (1).ipynb").status == "passed"
    )


def test_fixed_sizes_are_fitted_to_the_data_file(check, tmp_path):
    X = np.random.default_rng(0).uniform(0.1, 1, (400, 4))
    X[::2] *= -1
    np.savetxt(tmp_path / "train.dat", np.column_stack([X, np.sign(X[:, 0])]))
    result = check(sample("fixed-sizes"), "pla-cyclic", data=tmp_path / "train.dat")
    assert (result.status, result.notes) == ("passed", ("called-as", "hard-coded-shape"))
