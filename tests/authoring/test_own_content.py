"""A TA's own problems and banks, through the real commands."""

import json
import re
import shutil
from pathlib import Path

import pytest

GUIDE = Path(__file__).parents[2] / "docs" / "authoring.md"


def flaws(done):
    return {f["claim"]: f["flaw"] for f in json.loads(done.stdout)["findings"] if f["flaw"]}


def test_the_tutorial_builds_the_sgd_example():
    files = dict(re.findall(r"^`(\S+)`\n```\w+\n(.*?)```", GUIDE.read_text("utf-8"), re.M | re.S))
    assert len(files) == 6
    for name, text in files.items():
        assert (GUIDE.parents[1] / "examples" / name).read_text("utf-8") == text


def test_a_problem_from_the_first_release_still_works(cli, tmp_path):
    shutil.copytree(
        Path(__file__).with_name("samples") / "first-guide", tmp_path, dirs_exist_ok=True
    )
    validated = cli("validate", cwd=tmp_path)
    assert (validated.returncode, validated.stdout.splitlines()[-1]) == (0, "5 of 5 claims hold.")

    work = "problems/precision/samples/recall.py"
    done = cli("check", work, "--assignment", "assignment.toml", "--json", cwd=tmp_path)
    (problem,) = json.loads(done.stdout)["problems"]
    assert (problem["score"], problem["mistakes"]) == (0, ["recall"])
    assert "print(precision(y, guesses))" in problem["checks"][0]["feedback"]["example"]["snippet"]


@pytest.fixture(scope="module")
def scaffolded(cli, tmp_path_factory):
    folder = tmp_path_factory.mktemp("my course")
    assert cli("new", "problem", "mean-error", "--out", folder).returncode == 0
    bank = cli("new", "bank", "week-two", cwd=folder)
    assert '[problems.concepts]\nquestions = ["week-two-choice", ' in bank.stdout
    return folder


@pytest.fixture
def course(scaffolded, tmp_path):
    return shutil.copytree(scaffolded, tmp_path / "course")


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), "utf-8")


def test_a_scaffold_is_valid_however_it_is_saved(cli, course):
    for path in course.rglob("*.*"):
        path.write_text(path.read_text("utf-8"), "utf-8-sig", newline="\r\n")
    done = cli("validate", course / "problems" / "mean-error", "--json")
    assert (done.returncode, flaws(done)) == (0, {})
    subjects = {finding["subject"] for finding in json.loads(done.stdout)["findings"]}
    assert subjects == {"mean-error", "week-two.toml", "assignment.toml"}


def test_a_misspelt_aspect_is_refused(cli, course):
    edit(course / "problems/mean-error/checks.py", "checks(mean=", "checks(means=")
    done = cli("validate", course)
    assert (done.returncode, "Did you mean `means`?" in done.stderr) == (2, True)


def test_each_false_claim_is_reported(cli, course):
    problem = course / "problems" / "mean-error"
    shutil.copy(problem / "solution.py", problem / "starter.py")
    edit(problem / "solution.py", "** 2", "** 4")
    edit(problem / "samples" / "sums.py", "not-averaged", "other-label")
    edit(problem / "samples" / "plain-python.py", "correct", "unnamed")
    edit(problem / "checks.py", '{"averages": False}', '{"averages": False}, {"averages": 1}')
    edit(course / "banks" / "week-two.toml", "key.rubric", "# key.rubric")
    done = cli("validate", course, "--json")
    assert done.returncode == 1
    assert list(flaws(done)) == [
        "solution.py earns every point",
        "starter.py is missing work",
        "samples/plain-python.py fails as unnamed",
        "samples/sums.py fails as other-label",
        "the cases show every declared mistake",
        "each question has a key that earns every automatic point",
    ]
    assert "as not-averaged" in flaws(done)["samples/sums.py fails as other-label"]


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("samples/sums.py", "# expect", "# shows", "sums.py, line 1: A sample must say"),
        ("checks.py", "import numpy", "import numpi", "checks.py, line 1: It cannot be loaded"),
        ("checks.py", '{"averages"', '{"average"', "checks.py: The exercise cannot run"),
        ("checks.py", "n) / 4\n", "n) / m\n", "checks.py, line 18: The exercise cannot run"),
        ("statement.md", "Both", "{{ both }}", "statement.md"),
    ],
)
def test_a_broken_file_is_named(cli, course, file, old, new, message):
    edit(course / "problems" / "mean-error" / file, old, new)
    done = cli("validate", course)
    assert done.returncode == 2
    assert message in done.stderr


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["new", "problem", "mean-error"], "is already there"),
        (["new", "problem", "../up"], "cannot be an id"),
        (["new", "problem", "lambda"], "is taken"),
        (["validate", "--problem", "mean-eror"], "Did you mean `mean-error`?"),
        (["validate", "nowhere"], "nowhere"),
    ],
)
def test_a_refusal_changes_nothing(cli, course, words, message):
    before = {path: path.read_bytes() for path in course.rglob("*.*")}
    done = cli(*words, cwd=course)
    assert done.returncode == 2
    assert message in done.stderr
    assert {path: path.read_bytes() for path in course.rglob("*.*")} == before
