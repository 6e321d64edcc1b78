import re

import pytest

ANSWERS = {
    "a": "Pocket keeps the best weights seen so far.",
    "b": "Noise makes the final hypothesis arbitrary.",
    "c": "Pocket keeps the best weights it has seen.",
    "d": "Noise makes the final hypothesis random.",
    "e": "Pocket keeps the best  weights seen so far.",
}


@pytest.fixture
def course(course):
    for student, essay in ANSWERS.items():
        course.submit(f"{student}/", essay=essay)
    course.submit("silent/")
    course.grade()
    return course


def review(course, *typed):
    said = course.run("review", "results", input="".join(f"{line}\n" for line in typed)).stdout
    return said, re.findall(r"From (.*);", said)


def test_similar_answers_come_together_and_equal_ones_once(course):
    said, order = review(course, *["skip"] * 4)
    assert {frozenset(order[:2]), frozenset(order[2:])} == {
        frozenset({"a, e", "c"}),
        frozenset({"b", "d"}),
    }
    assert "c) [2] The cost is counting mistakes" in said
    assert "left to mark: 5" in said


def test_each_way_to_mark(course):
    typed = ["z", "7", "A, c", "Good, but why?", "all", "", "none", "", "2,5", ""]
    said, order = review(course, *typed)
    marks = zip(order, ["13", "15", "9", "11.5"], strict=True)
    expected = {student: mark for pile, mark in marks for student in pile.split(", ")}
    assert course.column("grades.csv", "score") == expected | {"silent": "9"}
    assert "Good, but why?" in course.report(order[0][0])
    assert "Give 0 to 6." in said
    assert "left to mark: 0" in said
    assert review(course)[1] == []


def test_same_repeats_the_last_mark_and_comment(course):
    review(course, "same", "b", "Why?", "same", "skip", "same")
    rows = course.table("decisions.csv").values()
    assert len(rows) >= 3
    assert {(row["value"], row["ticked"], row["comment"]) for row in rows} == {("2", "b", "Why?")}


@pytest.mark.parametrize("ending", [["quit"], []], ids=["quit", "end of input"])
def test_a_review_that_is_broken_off_carries_on(course, ending):
    _, (done, _) = review(course, "a b", "", *ending)
    assert course.column("decisions.csv", "ticked") == dict.fromkeys(done.split(", "), "a b")
    _, rest = review(course, *["skip"] * 3)
    assert len(rest) == 3
    assert done not in rest
