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


@pytest.mark.parametrize(
    ("file", "version"), [(".grader/run.json", '"format":1'), ("decisions.csv", "format 1")]
)
def test_a_later_format_is_refused_and_left_alone(course, file, version):
    course.submit("s/")
    course.edit(course.results / file, version, version.replace("1", "2"))
    before = course.files()
    assert "Upgrade pla-grader" in course.grade(status=2).stderr
    assert course.files() == before
