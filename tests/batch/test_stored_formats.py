"""`stored/format-1` was written by the first version. Never write it again: add a folder."""

import shutil
from pathlib import Path

import pytest


@pytest.fixture
def course(course):
    shutil.copytree(Path(__file__).with_name("stored") / "format-1", course.results)
    return course


def marks(course):
    assert course.run("export", "results").stderr == ""
    return course.column("export/marks.csv", "mark")


def test_results_open_and_their_decisions_hold_after_a_regrade(course):
    assert marks(course) == {"one_101": "13", "two_102": "4.8"}
    course.submit("one_101_9001_", essay=course.ESSAY)
    course.submit("two_LATE_102_9002_", course.SQUARES)
    course.set_deadline()
    course.grade()
    assert marks(course) == {"one_101": "13", "two_102": "4.8"}


def test_a_late_upload_is_added_to_results_that_kept_no_work(course):
    course.edit("homework.toml", "seed = 1\n", "")
    course.set_deadline()
    course.submit("three_103_9003_", to="late")
    assert "Give --assignment this once" in course.rerun("late", status=2).stderr
    said = course.rerun("late", "--assignment", "homework.toml").stdout
    assert said.endswith("Marks changed: 1.\n  three_103: no mark → 9 / 15\n")
    assert marks(course) == {"one_101": "13", "two_102": "4.8", "three_103": "9"}
    assert '"secret_seed":0' in (course.results / ".grader/run.json").read_text()

    # The two cannot follow an edit until their work is given again.
    course.edit("homework.toml", "points = 6", "points = 6\nlarge = 7")
    assert "one_101 was graded before the assignment changed" in course.rerun().stderr
    course.rerun()
    assert course.marks() == {"one_101": "held", "two_102": "held", "three_103": "9"}
    course.submit("one_101_9001_", essay=course.ESSAY)
    course.rerun("class")
    assert course.marks() == {"one_101": "13", "two_102": "held", "three_103": "9"}


def test_its_ticks_follow_a_rubric_that_is_edited_later(course):
    course.submit("one_101_9001_", essay=course.ESSAY)
    course.edit("homework.toml", "points = 9", "points = 18")
    stale = course.decisions.read_bytes()
    course.grade()
    assert course.marks()["one_101"] == "20"
    course.decisions.write_bytes(stale)
    assert course.marks()["one_101"] == "20"


@pytest.mark.parametrize(
    ("file", "version"), [(".grader/run.json", '"format":1'), ("decisions.csv", "format 1")]
)
def test_a_later_format_is_refused_and_left_alone(course, file, version):
    course.submit("s/")
    course.edit(course.results / file, version, version.replace("1", "2"))
    before = course.files()
    assert "Upgrade pla-grader" in course.grade(status=2).stderr
    assert course.files() == before
