import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import zipfile
from datetime import datetime
from pathlib import Path

import msgspec
import pytest

from grader.classroom.review.late import days_late
from grader.classroom.review.settle import Settled
from grader.course.assignment import LatePolicy
from grader.errors import GraderError
from grader.grading.assignments import load_assignment
from grader.grading.submission import grade
from grader.intake.submission import Submission
from grader.questions.bank import questions_of
from grader.release import gradescope, packages
from grader.release.archive import write_folder

# The scripts make a real environment and install their wheel, but borrow its libraries from here.
BORROWING = {
    "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
    "PYTHONPATH": sysconfig.get_path("purelib"),
    "PIP_NO_DEPS": "1",
    "PIP_IGNORE_INSTALLED": "1",
}

DUE = "2026-10-05T08:59:00.000000-07:00"


def run(*command, cwd, **variables):
    environment = os.environ | BORROWING | variables
    return subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True)


@pytest.fixture(scope="module")
def autograder(cli, course, tmp_path_factory):
    """Gradescope's layout, once it has built the image."""
    root = tmp_path_factory.mktemp("autograder")
    made = cli("bundle", "gradescope", root / "hw.zip", "--assignment", course / "hw.toml")
    assert made.returncode == 0, made.stderr
    with zipfile.ZipFile(root / "hw.zip") as bundle:
        bundle.extractall(root / "source")
        mode = bundle.getinfo("run_autograder").external_attr >> 16
    Path(shutil.copy(root / "source/run_autograder", root)).chmod(mode)
    setup = run("bash", root / "source/setup.sh", cwd="/", AUTOGRADER_ROOT=str(root))
    assert setup.returncode == 0, setup.stderr
    assert "Score: 12 / 12" in setup.stdout
    return root


@pytest.fixture
def submit(autograder, solve):
    def submit(when="2026-10-05T08:00:00.123456-07:00", due=DUE, **work):
        solve(autograder / "submission", **work)
        user = {"id": 7, "name": "Mei", "email": "m@x.edu", "assignment": {"due_date": due}}
        metadata = {"created_at": when, "assignment": {"due_date": DUE}, "users": [user]}
        (autograder / "submission_metadata.json").write_text(json.dumps(metadata))
        results = autograder / "results/results.json"
        results.unlink(missing_ok=True)
        done = run("./run_autograder", cwd=autograder, AUTOGRADER_ROOT=str(autograder))
        assert (done.returncode == 0) == results.exists()
        return json.loads(results.read_text()) if results.exists() else done.stderr

    return submit


def visible(results):
    return [test for test in results["tests"] if "visibility" not in test]


def test_gradescope_gives_a_solution_full_marks(submit):
    results = submit()
    assert results["score"] == sum(test.get("max_score", 0) for test in results["tests"]) == 16
    assert {test["status"] for test in results["tests"]} == {"passed"}
    formats = ("output_format", "test_output_format", "test_name_format")
    assert {results[key] for key in formats} == {"text"}


def test_gradescope_shows_no_hidden_check_and_no_verdict_on_an_answer(submit, solve):
    results = submit(code=solve.code.replace("> 0", ">= 0"), answers="colour: a\nmass: lots\n")
    assert results["score"] == 8
    assert "CANARY" not in json.dumps([visible(results), results["output"]])
    *code, form = visible(results)
    assert [test["status"] for test in code] == ["passed"] * 4
    assert (form["status"], form["output"][:5]) == ("failed", "Mass\n")
    later = [test for test in results["tests"] if test.get("visibility") == "after_published"]
    # The answer that cannot be understood is held, and so has no score.
    assert [test.get("score") for test in later] == [0, 0, None]


def test_gradescope_counts_lateness_from_the_time_of_submission(submit):
    results = submit(when="2026-10-06T09:30:00-07:00")
    assert results["score"] == pytest.approx(16 * 0.8)
    assert "20%" in results["output"]


@pytest.mark.parametrize(("due", "share"), [("2026-10-06T08:59:00.000000-07:00", 0.9), (None, 0.8)])
def test_an_extension_in_gradescope_puts_off_the_deadline(submit, due, share):
    assert submit(when="2026-10-06T09:30:00-07:00", due=due)["score"] == pytest.approx(16 * share)


@pytest.mark.parametrize(("sent", "days"), [("23:30:00", 0), ("23:59:30", 1)])
def test_an_extension_in_gradescope_over_a_clock_change_ends_when_it_says(sent, days):
    policy = LatePolicy(datetime(2027, 3, 12, 23, 59), 0.1, time_zone="America/New_York")
    given = {
        "created_at": f"2027-03-15T{sent}-04:00",
        "assignment": {"due_date": "2027-03-12T20:59:00-08:00"},
        "users": [{"id": 7, "assignment": {"due_date": "2027-03-15T20:59:00-07:00"}}],
    }
    metadata = msgspec.convert(given, gradescope.Metadata)
    assert days_late(policy, metadata.created_at, metadata.extension(policy.zone)) == days


def test_a_bundle_of_a_bonus_alone_is_refused(cli, write, tmp_path):
    write(tmp_path / "hw.toml", "problems.pocket = {}\nproblems.winnow = { bonus = true }")
    chosen = "--assignment", "hw.toml", "--problem", "winnow"
    made = cli("bundle", "gradescope", "a.zip", *chosen, cwd=tmp_path)
    assert (made.returncode, "worth nothing" in made.stderr) == (2, True)


def test_questions_on_gradescope_may_all_be_a_bonus(sandbox, write, tmp_path):
    text = """\
        problems.pocket = {}
        problems.concepts = { bonus = true, questions = ["task-lottery"] }
        """
    write(tmp_path / "hw.toml", text)
    write_folder(tmp_path, packages.gradescope(load_assignment(tmp_path / "hw.toml"), sandbox))
    staff, form = (
        load_assignment(tmp_path / each / "assignment.toml") for each in ("staff", "form")
    )

    def status_of_form(answers):
        work = Submission("7", "", {"answers.yaml": answers})
        settled = Settled(grade(staff, work, sandbox, skip=["pocket"]), (), frozenset())
        return gradescope.results(settled, grade(form, work, sandbox))["tests"][-1]["status"]

    assert status_of_form(b"task-lottery:") == status_of_form(b"task-lottery: yes") == "passed"
    assert status_of_form(b"task-lottery: perhaps") == "failed"


def test_a_fault_on_gradescope_is_no_zero(autograder, submit):
    case = autograder / "source/staff/problems/positives/cases/worked.json"
    moved = case.rename(case.with_suffix(".away"))
    try:
        assert "The grader itself failed here" in submit()
    finally:
        moved.rename(case)


def test_nothing_is_graded_where_students_code_could_read_the_keys(sandbox):
    with pytest.raises(GraderError, match="cannot be kept from the keys"):
        gradescope._require_closed(sandbox, [Path(json.__file__)])


@pytest.mark.parametrize("name", ["foundations", "ntu-fall-2026"])
def test_a_bundle_keeps_every_key_and_setting_and_has_a_secret_seed(cli, tmp_path, name):
    made = cli("bundle", "gradescope", "a.zip", "--assignment", name, cwd=tmp_path)
    assert "has a secret one of its own" in made.stdout
    with zipfile.ZipFile(tmp_path / "a.zip") as bundle:
        bundle.extractall(tmp_path)
    copy, original = load_assignment(tmp_path / "staff/assignment.toml"), load_assignment(name)
    assert copy.seed > 2**32
    for copied, task in zip(copy.tasks, original.tasks, strict=True):
        assert (copied.points, copied.settings) == (task.points, task.settings)
    assert questions_of(copy.tasks[-1]) == questions_of(original.tasks[-1])
    assert copy.tasks[-1].seed == original.tasks[-1].seed


def test_classroom_50_gets_whole_scores_and_no_secret(cli, course, repository, solve, tmp_path):
    bundle = tmp_path / "autograders" / "hw1"
    cli("bundle", "classroom50", bundle, "--assignment", course / "hw.toml")
    texts = [p.read_text() for p in bundle.rglob("*") if p.is_file() and p.suffix != ".whl"]
    assert "canary" not in "".join(texts).lower()

    solve(repository, code="def positives(X, w):\n    return 1\n")
    variables = ("CLASSROOM", "ASSIGNMENT", "SUBMISSION_TAG", "COMMIT_URL", "RELEASE_URL")
    given = {name: name.lower() for name in variables}
    done = run(sys.executable, bundle / "autograder.py", cwd=repository, **given)
    assert done.returncode == 0, done.stderr
    result = json.loads((repository / "result.json").read_text())
    assert re.fullmatch(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ", result.pop("datetime"))
    assert result == {
        "schema": "classroom50/result/v1",
        "classroom": "classroom",
        "assignment": "assignment",
        "submission": "submission_tag",
        "commit": "commit_url",
        "release": "release_url",
        "review": "commit_url",
        "score": 2,
        "max-score": 4,
        "tests": [
            {"test-name": "Positive scores", "passed": False, "score": 2, "max-score": 4},
            {"test-name": "Concepts", "passed": True, "score": 0, "max-score": 0},
        ],
    }
    assert "Counts each row under w" in (repository / "release-body.md").read_text()
