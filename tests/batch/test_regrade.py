"""A rerun grades only what has changed, and ends with the very files of a fresh run."""

import json

import pytest

CHECKS = "problems/double/checks.py"
OWN_BANK = """
[own]
kind = "choice"
title = "Our own"
text = "Which?"
options = { a = "This", b = "That" }
key = { right = ["a"], explanation = "Because.", why.b = "No." }
"""
LARGE = 'hidden = ["large"]'
UNSTATED = """
import numpy as np
def learn(X, y, seed=0):
    rng = np.random.default_rng(seed)
    w, updates = 0 * X[0], 0
    while wrong := [n for n in rng.permutation(len(y)) if y[n] * (w @ X[n]) <= 0]:
        w, updates = w + y[wrong[0]] * X[wrong[0]], updates + 1
    return w, updates
"""


def damage(course):
    (course.results / "students/s0/report.html").write_text("scribbles")
    (course.results / "students/s1/result.json").unlink()
    (course.results / "index.html").unlink()
    (course.results / ".grader/records/s2").write_bytes(b"\x83")
    for work in (course.results / ".grader/work").iterdir():
        work.write_bytes(b"\x83")


# Each change, then how many students it regrades, and how many programs it runs again.
CHANGES = {
    "nothing": (lambda c: None, 0, 0),
    "a file's time": (lambda c: c.submit("s0/"), 0, 0),
    "the late policy": (lambda c: c.set_deadline(), 0, 0),
    "a student joins": (lambda c: c.submit("s3/"), 1, 1),
    "one submission": (lambda c: c.submit("s0/", c.SQUARES), 1, 1),
    "damaged results": (damage, 1, 1),
    "a key": (lambda c: c.edit("banks/own.toml", "Because", "Since"), 3, 0),
    "the points of the questions": (lambda c: c.edit("homework.toml", "= 9", "= 19"), 3, 0),
    "a check": (lambda c: c.edit(CHECKS, "weight=2", "weight=5"), 3, 3),
    "a setting": (lambda c: c.edit("homework.toml", LARGE, f"{LARGE}\nlarge = 2"), 3, 3),
    "the seed": (lambda c: c.edit("homework.toml", "seed = 1", "seed = 5"), 3, 3),
}


@pytest.mark.parametrize(("change", "students", "programs"), CHANGES.values(), ids=CHANGES)
def test_a_rerun_equals_a_fresh_run(course, write, change, students, programs):
    write(course.home / "banks/own.toml", OWN_BANK)
    course.edit("homework.toml", '"explain-pocket"', '"explain-pocket", "own"')
    for n in range(3):
        course.submit(f"s{n}/", course.SQUARES if n == 2 else course.RIGHT)
    course.grade()
    change(course)
    log = write(course.home / "log", "")
    done = course.grade("--json", env={"DOUBLE_LOG": str(log)})
    assert (json.loads(done.stdout)["graded"], log.read_text().count("\n")) == (students, programs)
    course.grade(out="fresh")
    assert course.files() == course.files("fresh")


def test_other_data_other_problems_and_another_grader_are_changes(course, write, monkeypatch):
    course.submit("s/")

    def graded(*args):
        return json.loads(course.run("grade", "class", "--out", "results", "--json", *args).stdout)[
            "graded"
        ]

    assert graded("--assignment", "homework.toml", "--problem", "concepts") == 1
    assert course.result("s")["max_score"] == 9
    data = write(course.home / "train.dat", "1.5 2 1\n-1.5 3 -1\n")
    assert graded("--data", data) == 1
    assert graded("--data", data) == 0
    write(data, "1.5 2 1\n-1.5 4 -1\n")
    assert graded("--data", data) == 1
    monkeypatch.setattr(
        "grader.classroom.batch.fingerprint.code_fingerprint", lambda: "a later version"
    )
    assert graded("--data", data) == 1


def test_a_problem_that_is_regraded_alone_is_still_one_of_several(course, write):
    """An assignment's only problem may claim code of any name, which one of several may not."""
    both = "seed = 1\nany_interface = true\n[problems.double]\n[problems.pla-cyclic]\npoints = 1\n"
    write(course.assignment, both)
    course.submit("s/", UNSTATED)
    course.grade()
    course.edit("homework.toml", "points = 1", "points = 2")
    course.grade()
    course.grade(out="fresh")
    assert course.files() == course.files("fresh")
