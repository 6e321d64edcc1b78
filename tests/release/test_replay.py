"""A released repository as its students have it: with its own wheel, and nothing else of ours."""

import json
import lzma
import os
import shutil
import subprocess
import sys
import tomllib
import zipfile
from pathlib import Path

import msgspec
import numpy as np
import pytest

from grader.content import PROBLEMS
from grader.judge.distribution import Distribution
from grader.judge.replay.record import read_record, unpacked
from reference.generators import separable

ROOT = Path(__file__).parents[2]
CYCLIC = (PROBLEMS / "pla-cyclic/solution.py").read_text(encoding="utf-8")
SGD = ROOT / "examples/problems/logistic-sgd"
WITHOUT_WEIGHTS = """
def pla(X, y):
    corrected, before = (), None
    while corrected != before:
        before = corrected
        for n in range(len(y)):
            if y[n] * sum(y[m] * (X[m] @ X[n]) for m in corrected) <= 0:
                corrected += (n,)
    return len(corrected)
"""
HOMEWORK = """\
    seed = 77
    [problems.pla-cyclic]
    data = "train.dat"
    hidden = ["order"]
    [problems.pla-shuffled]
    [problems.logistic-sgd]
    [problems.mine]
    data = "bits.dat"
    [problems.knn]
    [problems.concepts]
    questions = ["fall-2026-updates", "task-lottery"]
    """


class Student:
    def __init__(self, cli, repository):
        self.repository, self.site = repository, repository.with_suffix(".site")
        with zipfile.ZipFile(next(repository.rglob("*.whl"))) as wheel:
            wheel.extractall(self.site)
        self._cli, self._path = cli, {"PYTHONPATH": str(self.site)}

    def grader(self, *arguments):
        return self._cli(*arguments, cwd=self.repository, env=self._path)

    def check(self, problem, code):
        (self.repository / "solution.py").write_text(code, encoding="utf-8")
        run = self.grader("check", "--problem", problem, "--json")
        assert run.stdout, run.stderr
        (result,) = json.loads(run.stdout)["problems"]
        assert run.returncode == (result["status"] != "passed"), result
        return result

    def ransack(self, data, modules="**/*.py"):
        script = Path(__file__).parent / "samples/ransack.py"
        command = sys.executable, "-P", script, self.site, data, modules
        environment = os.environ | self._path
        return json.loads(subprocess.check_output(command, cwd=self.site.parent, env=environment))


@pytest.fixture(scope="module")
def home(tmp_path_factory, cli, write):
    home = tmp_path_factory.mktemp("home")
    np.savetxt(home / "train.dat", np.c_[separable(40, 3, np.random.default_rng(1), margin=0.05)])
    cli("new", "problem", "mine", cwd=home)
    with (home / "problems/mine/problem.toml").open("a") as file:
        file.write('data = "any"\n')
    # Its first column could be the labels too, which only a learner can rule out.
    bits = np.random.default_rng(0).integers(2, size=(60, 6))
    np.savetxt(home / "bits.dat", np.c_[bits, bits[:, 2] | bits[:, 3]], fmt="%d")
    shutil.copytree(SGD, home / "problems" / SGD.name)
    write(home / "hw.toml", HOMEWORK)
    return home


@pytest.fixture(scope="module")
def student(cli, home):
    run = cli("release", "hw", "--assignment", "hw.toml", cwd=home)
    assert run.returncode == 0, run.stderr
    return Student(cli, home / "hw")


def statuses(result):
    return {check["id"]: check["status"] for check in result["checks"]}


def test_nothing_that_is_installed_learns(student, home):
    found = student.ransack(home / "train.dat")
    assert (found["learners"], found["broken"]) == ([], [])
    assert found["tried"] > 500
    run = student.grader("solve", "data/train.dat")
    assert (run.returncode, run.stdout) == (2, "")


def test_solve_is_there_if_the_assignment_asks(cli, home, write):
    text = 'seed = 7\nsolve = true\n[problems.pla-cyclic]\nhidden = ["order"]\n'
    write(home / "open.toml", text)
    assert "`solve` is on" in cli("release", "open", "--assignment", "open.toml", cwd=home).stdout
    student = Student(cli, home / "open")
    run = student.grader("solve", home / "train.dat", "--problem", "pla-cyclic", "--json")
    assert run.returncode == 0, run.stderr
    found = student.ransack(home / "train.dat", "reference/pla.py")
    assert "reference.pla.pla_cyclic" in found["learners"]
    assert not [*student.site.rglob("problems/*/solution.py"), *student.site.rglob("banks")]


def test_no_code_of_a_problem_and_no_key_is_there(student):
    home = student.repository / ".grader"
    assert {path.name for path in home.rglob("*.py")} == {"checks.py", "starter.py"}
    written = [line for p in home.rglob("checks.py") for line in p.read_text("utf-8").splitlines()]
    assert [line for line in written if line.startswith(("def", "class"))] == [
        "def example(trial):"
    ]
    bank = tomllib.loads((home / "banks/public.toml").read_text("utf-8"))
    assert [question.get("key") for question in bank.values()] == [None, None]
    assert not [*student.site.rglob("*.toml")]


def test_no_result_on_the_homeworks_data_is_recorded(student, home):
    first = np.loadtxt(home / "train.dat")[0, 0]
    record = read_record(student.repository / ".grader/problems/pla-cyclic/results-1.xz")
    assert not any(first in unpacked(case.args["X"]) for case in record.cases)


def test_a_hidden_check_leaves_no_word_behind(student):
    folder = student.repository / ".grader/problems/pla-cyclic"
    record = lzma.decompress((folder / "results-1.xz").read_bytes())
    assert b"order" not in (folder / "checks.py").read_bytes()
    assert b"stops-early" in record
    assert b"restarts-scan" not in record
    restarts = CYCLIC.replace(
        "clean = False\n    return", "clean = False\n                break\n    return"
    )
    result = student.check("pla-cyclic", restarts)
    assert (statuses(result)["update"], statuses(result)["any-input"]) == ("passed", "failed")
    assert not result["mistakes"]


def test_a_correct_program_passes_and_is_told_what_was_not_run(student):
    result = student.check("pla-cyclic", CYCLIC)
    not_run = [name for name, status in statuses(result).items() if status != "passed"]
    assert (result["status"], not_run) == ("passed", ["e-in", "bound", "result"])
    assert result["notes"] == ["not-run-here"]
    assert result["score"] + result["pending"] == pytest.approx(result["max_score"])


def test_any_way_to_break_a_tie_passes(student):
    code = (ROOT / "tests/corpus/knn/random-ties-cdist.py").read_text("utf-8")
    assert student.check("knn", code)["status"] == "passed"
    record = read_record(student.repository / ".grader/problems/knn/results-1.xz")
    right = (case.distributions[0, -1] for case in record.cases)
    assert any(msgspec.msgpack.decode(each, type=Distribution).varies for each in right)


@pytest.mark.parametrize(
    ("old", "new", "label", "check"),
    [
        ("np.zeros", "np.ones", "wrong-start", "update"),
        ("updates = 0", "updates = 1", "count-off-by-one", "count"),
    ],
)
def test_a_mistake_is_named_and_shown(student, old, new, label, check):
    result = student.check("pla-cyclic", CYCLIC.replace(old, new))
    (failed,) = (each for each in result["checks"] if each["id"] == check)
    assert (result["mistakes"][0], failed["status"]) == (label, "failed")
    assert failed["feedback"]["example"]["steps"]["rows"]


@pytest.mark.parametrize(
    ("edits", "aspect"),
    [
        ({"w + label * x": "w + label * x * 1.1**updates"}, "update"),
        ({"np.zeros": "np.ones", "not clean": "not clean and updates < 4"}, "update"),
        ({"clean = True": "clean = False"}, "runs"),
    ],
    ids=["unnamed", "two-mistakes", "endless"],
)
def test_a_wrong_learner_keeps_points_as_it_does_in_grading(student, cli, tmp_path, edits, aspect):
    code = CYCLIC
    for old, new in edits.items():
        code = code.replace(old, new)
    public = student.check("pla-cyclic", code)
    (tmp_path / "solution.py").write_text(code, encoding="utf-8")
    run = cli("check", "--problem", "pla-cyclic", "--json", cwd=tmp_path)
    (graded,) = json.loads(run.stdout)["problems"]
    assert public["status"] == graded["status"] == "failed"
    assert statuses(public)["learns"] == statuses(graded)["learns"] == "passed"
    assert statuses(public)[aspect] == statuses(graded)[aspect] == "failed"
    assert public["score"] >= 0.4 * public["max_score"]


def test_a_mistake_that_only_some_probes_of_the_pool_show_is_named(student):
    code = (ROOT / "tests/corpus/pla-shuffled/reshuffles-each-pass.py").read_text("utf-8")
    assert student.check("pla-shuffled", code)["mistakes"] == ["wrong-order"]


def test_a_program_with_no_loop_earns_nothing(student):
    result = student.check("pla-cyclic", "def pla_cyclic(X, y):\n    return y[0] * X[0], 1\n")
    assert (result["status"], result["score"], result["pending"]) == ("failed", 0, 0)


def test_a_cap_is_found_on_large_inputs(student):
    result = student.check("pla-cyclic", CYCLIC.replace("zip(X, y,", "zip(X[:999], y[:999],"))
    assert [name for name, status in statuses(result).items() if status == "failed"] == [
        "any-input"
    ]


def test_another_interface_costs_points_or_is_held(student):
    swapped = student.check("pla-cyclic", CYCLIC.replace("return w, updates", "return updates, w"))
    assert (statuses(swapped)["runs"], statuses(swapped)["update"]) == ("failed", "passed")
    count_alone = CYCLIC.replace("pla_cyclic", "pla").replace("return w, updates", "return updates")
    watched = student.check("pla-cyclic", count_alone)
    assert (statuses(watched)["runs"], statuses(watched)["update"]) == ("failed", "passed")
    held = student.check("pla-cyclic", WITHOUT_WEIGHTS)
    assert (held["status"], held["score"]) == ("needs-review", 0)


def test_own_problems_get_named_mistakes(student):
    solution = (SGD / "solution.py").read_text("utf-8")
    assert student.check(SGD.name, solution)["status"] == "passed"
    skips_last = solution.replace("integers(len(y))", "integers(len(y) - 1)")
    assert student.check(SGD.name, skips_last)["mistakes"] == ["skips-last"]

    summed = student.check("mine", "def mine(y, p):\n    return ((y - p) ** 2).sum()\n")
    assert (summed["mistakes"], statuses(summed)["example"]) == (["not-averaged"], "failed")


def test_a_damaged_record_is_reported(student, tmp_path, cli):
    copy = shutil.copytree(student.repository, tmp_path / "copy")
    (copy / ".grader/problems/mine/results-1.xz").write_text("version https://git-lfs")
    run = cli("check", "--problem", "mine", cwd=copy)
    assert run.returncode == 2
    assert "results-1.xz: These recorded results are missing, damaged" in run.stderr
