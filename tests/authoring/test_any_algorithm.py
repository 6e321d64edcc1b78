"""Problems that course staff write: randomised, edited, copied, or open to libraries."""

import json
import shutil
from pathlib import Path

import numpy as np
import pytest
from scipy.stats import ks_2samp

from grader.content import PROBLEMS
from grader.judge.case import Case
from grader.judge.chance import Dice
from grader.linear.learner import Learner, Size
from reference.generators import separable
from reference.scoring import with_x0


@pytest.fixture
def course(tmp_path):
    def course(name):
        folder = shutil.copytree(Path(__file__).with_name("samples") / name, tmp_path / name)
        ids = [each.name for each in folder.glob("problems/*")]
        (folder / "assignment.toml").write_text("".join(f"[problems.{id}]\n" for id in ids))
        return folder

    return course


@pytest.fixture
def check(cli):
    def check(folder, problem, file="solution.py"):
        work = f"problems/{problem}/{file}"
        options = "--assignment", "assignment.toml", "--problem", problem, "--json"
        (result,) = json.loads(cli("check", work, *options, cwd=folder).stdout)["problems"]
        return result["status"], result["mistakes"]

    return check


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), "utf-8")


@pytest.mark.parametrize("name", ["sgd-first-try", "sgd-odds"])
def test_a_randomised_function_is_judged_by_its_odds(course, check, name):
    folder = course(name)
    assert check(folder, "logreg-sgd", "samples/nprandom.py") == ("passed", [])
    assert check(folder, "logreg-sgd", "samples/flip.py") == ("failed", ["flip"])
    for sample in ["always0"] if name == "sgd-odds" else ["cyclic", "skiplast"]:
        assert check(folder, "logreg-sgd", f"samples/{sample}.py")[0] == "failed"


def test_a_learner_with_a_margin_passes_its_own_solution(course, check):
    assert check(course("learner-variants"), "thick") == ("passed", [])


def test_an_edit_leaves_nothing_stale_in_the_cache(course, check):
    folder = course("learner-variants")
    assert check(folder, "mine") == ("passed", [])
    for file in "checks.py", "solution.py":
        edit(folder / "problems" / "mine" / file, "4 * ", "2 * ")
    assert check(folder, "mine") == ("passed", [])


def test_a_problem_can_allow_a_library_fit(course, check):
    folder = course("sklearn-allowed")
    assert check(folder, "linreg") == ("failed", ["not-this-algorithm"])
    edit(folder / "problems/linreg/problem.toml", "title", "library_fits = true\ntitle")
    assert check(folder, "linreg") == ("passed", [])


def test_a_check_can_allow_infinite_values(course, check, tmp_path):
    shutil.move(course("stump"), tmp_path / "course/problems/stump")
    folder = tmp_path / "course"
    (folder / "assignment.toml").write_text("[problems.stump]")
    assert check(folder, "stump", "samples/minusinf.py") == ("failed", ["bad-return"])
    edit(folder / "problems/stump/checks.py", 't, "theta")', 't, "theta", infinite=True)')
    assert check(folder, "stump", "samples/minusinf.py") == ("passed", [])


def test_a_copied_folder_is_a_whole_problem_that_finds_its_siblings(check, tmp_path):
    shutil.copytree(PROBLEMS / "winnow-threshold", tmp_path / "problems/ours")
    (tmp_path / "assignment.toml").write_text("[problems.ours]")
    edit(tmp_path / "problems/ours/mistakes.py", '"wrong-threshold"', '"our-label"')
    edit(
        tmp_path / "problems/ours/solution.py",
        "theta = np.ones(X.shape[1]), 1.0",
        "theta = np.ones(X.shape[1]), X.shape[1]",
    )
    assert check(tmp_path, "ours") == ("failed", ["our-label"])


@pytest.mark.parametrize(
    "learner", [Learner(order="shuffled"), Learner(order="picks", streak=Size(n=2), resume="same")]
)
def test_a_learner_is_sampled_alike_with_and_without_the_simulator(learner):
    rng = np.random.default_rng(0)
    X, y = separable(30, 3, rng)
    case = Case({"X": with_x0(X), "y": y}, horizon=10_000)
    one_by_one = [learner.walk(case).sampled(Dice(rng)).updates for _ in range(300)]
    assert ks_2samp(one_by_one, learner.simulated(case, 1000, rng).updates).pvalue > 1e-3


@pytest.mark.parametrize(
    ("old", "new", "share"),
    [
        ("range(steps)", "range(steps - 1)", 0.5),
        ("np.zeros", "np.ones", 0.5),
        ("eta * y[n]", "y[n]", 0.5),
        ("np.exp(y[n] * (w @ X[n]))", "np.exp(w @ X[n])", 0.5),
        ("return w", "return eta * y @ X", 0),
        ("return w", "return rng.normal(size=len(w))", 0),
    ],
)
def test_a_slip_that_the_author_did_not_foresee_keeps_half(cli, tmp_path, old, new, share):
    examples = Path(__file__).parents[2] / "examples"
    work = Path(shutil.copy(examples / "problems/logistic-sgd/solution.py", tmp_path))
    edit(work, old, new)
    options = "--assignment", examples / "assignment.toml", "--problem", "logistic-sgd", "--json"
    (result,) = json.loads(cli("check", work, *options, cwd=tmp_path).stdout)["problems"]
    assert result["score"] == share * result["max_score"]
