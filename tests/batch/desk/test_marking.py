"""The desk's logic, through its pages. The essay is worth 6 points, and the rest 9."""

import random
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import chain
from pathlib import Path

import pytest

from grader.classroom.marking import claims
from grader.content import SAMPLE_CLASS

ESSAY = "concepts/explain-pocket"
RUBRIC = """
[explain-pocket]
kind = "written"
title = "Why keep a pocket"
text = "Say why."
sentences = [1, 6]
weight = 2
key.rubric = {"Last may be bad." = 1, "Keeps the best." = 1, "Costs a count." = 1}
"""


@pytest.fixture
def course(course, write):
    write(course.home / "banks/own.toml", RUBRIC)
    for student in "ann", "bob", "cyd":
        course.submit(f"{student}/", essay=f"It keeps the best weights. So says {student[::-1]}.")
    course.grade()
    return course


def regrade_with_edited_checks(course, old, new):
    """Gives the warnings. It needs a new process, since this one has loaded the old checks."""
    course.edit("problems/double/checks.py", old, new)
    return course.start("--jobs", 1).communicate()[1]


def author(seat):
    return seat.answer[-4:-1][::-1]


def test_a_page_has_the_question_the_answer_and_the_rubric_but_no_name(sit):
    page = (seat := sit()).next()
    assert "<p>Say why.</p>" in page
    assert "Keeps the best. <small>It keeps the best weights.</small>" in page
    student = author(seat)
    assert f">{student}<" not in page
    assert f">{student}<" not in seat.get(seat.student(student) + "/report")
    seat.post("names")
    assert f">{student}</a>" in seat.next()


def test_two_markers_and_the_terminal_are_never_handed_the_same_answer(course, sit):
    one, two = sit("ta-1"), sit("ta-2")
    one.next(), two.next()
    taken = {author(one), author(two)}
    said = course.run("review", "results", "--marker", "ta-3", input="all\n\n").stdout
    (third,) = {"ann", "bob", "cyd"} - taken
    assert (said.count("From "), f"From {third};" in said) == (1, True)
    by = {author(one): "ta-1", author(two): "ta-2", third: "ta-3"}
    assert "The rest are with other markers" in one.mark("a")
    two.mark("b")
    assert course.column("decisions.csv", "marked_by") == by


def test_same_in_the_terminal_follows_a_rubric_that_was_edited_meanwhile(course, sit, monkeypatch):
    def typing():
        yield from ("a", "Why?")
        sit("ta-2").edit_rubric({0: {"weight": "4"}})
        # The first is refused, since the old rubric is still on the screen.
        yield from ("same", "same", "quit")

    typed = typing()
    monkeypatch.setattr("click.prompt", lambda *_, **__: next(typed))
    course.run("review", "results")
    rows = course.table("decisions.csv").values()
    assert [(row["value"], row["comment"]) for row in rows] == [("3", "Why?")] * 2


def test_an_abandoned_answer_goes_to_another_whose_mark_then_stays(course, sit, monkeypatch):
    one, two = sit("ta-1"), sit("ta-2")
    with monkeypatch.context() as patch:
        patch.setattr(claims, "_SECONDS", -1)
        one.next()
    two.next()
    assert (student := author(one)) == author(two)
    two.mark("a")
    assert "marked or changed meanwhile" in one.mark("a b c")
    assert course.column("decisions.csv", "value") == {student: "2"}


@pytest.mark.parametrize("form", [{}, {"points": "7"}, {"points": "nan"}, {"ticks": "z"}])
def test_a_mark_that_cannot_be_given_saves_nothing_and_keeps_the_comment(course, sit, form):
    (seat := sit()).next()
    assert 'value="A long comment"' in seat.mark(**form, comment="A long comment")
    assert (seat.response.status_code, course.table("decisions.csv")) == (422, {})


def test_marks_follow_the_rubric_through_edits_regrades_and_the_bank(course, sit):
    one, two = sit("ta-1"), sit("ta-2")
    one.next()
    ticked = author(one)
    one.mark("a b")
    typed = author(one)
    one.mark(points="5")
    waiting = author(one)

    def essay_points():
        marks = course.marks()
        assert marks[typed] == "14"
        return round(float(marks[ticked]) - 9, 2)

    two.edit_rubric({0: {"text": "Reworded.", "weight": "4"}, 3: {"text": "New.", "weight": "4"}})
    assert essay_points() == 3
    assert "The rubric has just been changed" in one.mark("c")
    one.mark("c d")
    assert course.marks()[waiting] == "12"
    assert "Reworded." in course.report(ticked)
    assert ticked[::-1] not in two.get("answers", item=ESSAY, **{"with": "d"})
    assert waiting[::-1] in two.text

    two.edit_rubric({0: {"weight": "0"}})
    assert essay_points() == 1.5
    two.edit_rubric({0: {"weight": "4"}})
    course.rerun("--problem", "concepts")
    assert essay_points() == 3
    course.edit("banks/own.toml", "Last may be bad.", "The last may be bad.")
    course.edit("homework.toml", "points = 6", "points = 6\nlarge = 7")
    course.rerun()
    assert essay_points() == 3
    course.edit("banks/own.toml", '"Keeps the best." = 1', '"Keeps the best." = 4')
    course.rerun()
    assert essay_points() == 3.7  # 4 + 4 of the weights 4, 4, 1 and 4


@pytest.mark.parametrize(
    "changes",
    [
        {0: {"text": "Costs a count."}},
        {0: {"weight": "-1"}},
        {n: {"weight": "0"} for n in range(3)},
    ],
)
def test_a_rubric_that_makes_no_sense_is_refused(course, sit, changes):
    (seat := sit()).edit_rubric(changes)
    assert seat.response.status_code == 422
    assert not (course.results / "rubrics.jsonl").exists()


def test_undo_retraces_a_markers_own_steps_even_after_a_restart(course, sit):
    chance, seat = random.Random(0), sit()
    pages = {student: seat.student(student) for student in ("ann", "bob")}
    states = [{}]
    for _ in range(40):
        if len(states) > 1 and chance.random() < 0.4:
            states.pop()
            seat.post("undo")
        else:
            student, value = chance.choice(list(pages)), str(chance.randrange(3))
            seat.post(pages[student], item="bonus", value=value)
            states.append(states[-1] | {student: value})
        assert course.column("decisions.csv", "value") == states[-1]
        seat = sit() if chance.random() < 0.2 else seat
    for student in pages:
        sit("ta-2").post(pages[student], item="bonus", value="5")
    assert "nothing to undo" in seat.post("undo")


def test_an_appeal_is_settled_on_the_students_page(course, sit):
    course.set_deadline()
    course.rerun()
    page = (seat := sit()).student("ann")
    assert "double" in seat.text
    assert "most that it can earn is 6" in seat.post(page, item="double", value="7")
    for item, value in (ESSAY, "1"), ("bonus", "2,5"), ("days-late", "3"), ("extension", "2"):
        seat.post(page, item=item, value=value, comment="=Agreed")
    assert "=Agreed" in seat.get(f"{page}/report")
    assert course.marks()["ann"] == "10"
    seat.post(page, withdraw="days-late")
    assert course.marks()["ann"] == "12.5"


def test_marking_goes_on_while_the_class_is_graded(course, sit, gate):
    (seat := sit()).next()
    student = author(seat)
    course.submit("dan/", f"{course.RIGHT}# waits\n", essay="A late answer.")
    batch = course.start(env=gate.env)
    gate.held()
    seat.mark("a b c")
    assert "2 left to mark" in sit("ta-2").get()
    command = [sys.executable, "-P", "-m", "grader", "export", "results"]
    with subprocess.Popen(command, cwd=course.home, stderr=subprocess.PIPE, text=True) as export:
        said = export.stderr.readline()
        gate.open()
        export.communicate()
    batch.communicate()
    assert ("Waiting" in said, export.returncode) == (True, 0)
    assert "3 left to mark" in seat.get()
    assert course.column("export/marks.csv", "mark")[student] == "15"


def test_markers_who_save_at_the_same_moment_lose_nothing(course, sit):
    for n in range(21):
        course.submit(f"s{n}/", essay=f"Answer number {n}.")
    course.grade()

    def work(seat):
        seen = []
        seat.next()
        while "<blockquote" in seat.text:
            seen.append(seat.answer)
            seat.mark("a")
        return seen

    with ThreadPoolExecutor(3) as threads:
        seen = list(chain.from_iterable(threads.map(work, [sit(f"ta-{n}") for n in range(3)])))
    assert len(seen) == len(set(seen)) == 24
    assert list(course.marks().values()) == ["11"] * 24


def test_a_row_typed_meanwhile_is_kept_and_a_stale_copy_loses_nothing(course, sit):
    (seat := sit()).next()
    stale = course.decisions.read_bytes()
    course.decide("ann,bonus,1")
    seat.mark("a")
    saved = course.decisions.read_text(encoding="utf-8").splitlines()[1:]
    assert len(saved) == 2
    course.decisions.write_bytes(stale)
    assert "2 decisions vanished" in seat.get()
    seat.post("restore")
    assert course.decisions.read_text(encoding="utf-8").splitlines()[1:] == saved


def test_one_comment_reaches_wrong_programs_that_behave_alike(course, sit):
    for student, code in ("ann", "x * x"), ("bob", "x ** 2"), ("cyd", "x + 2"):
        course.submit(f"{student}/", f"def double(x):\n    return {code}\n")
    regrade_with_edited_checks(course, ', "not-doubled"', "")
    assert "Wrong programs with no label: 3. To comment" in course.rerun().stdout
    seat = sit()
    assert "That is not twice 1000." in seat.get("answers", item="comment:double")
    seat.next("comment:double")
    seat.mark(comment="This squares.")
    assert course.marks() == {"ann": "5", "bob": "5", "cyd": "5"}
    reached = {id for id in ("ann", "bob", "cyd") if "This squares." in course.report(id)}
    assert reached == {"ann", "bob"}
    assert "Wrong programs with no label: 1." in course.rerun().stdout
    course.submit("ann/")
    course.grade()
    assert (course.marks()["ann"], "This squares." in course.report("ann")) == ("9", False)


def test_a_decision_above_what_a_check_is_now_worth_is_shown_and_can_be_settled(course, sit):
    course.submit("ann/", course.SQUARES)
    course.grade()
    course.decide("ann,double/large,4")
    assert course.marks()["ann"] == "9"
    said = "The most that it can earn is 3, and this gives 4."
    assert said in regrade_with_edited_checks(course, "weight=2", "weight=1")
    assert course.marks()["ann"] == "held"
    seat = sit()
    assert said in seat.get()
    seat.post(seat.student("ann"), item="double/large", value="3")
    assert course.marks()["ann"] == "9"


def test_results_of_the_first_format_open(course, sit):
    shutil.rmtree(course.results)
    shutil.copytree(Path(__file__).parents[1] / "stored/format-1", course.results)
    (seat := sit()).student("one_101")
    assert "has no files of this student" in seat.text
    assert course.marks() == {"one_101": "13", "two_102": "4.8"}
    seat.edit_rubric({3: {"text": "New.", "weight": "6"}})
    assert course.marks() == {"one_101": "11", "two_102": "4.8"}


def test_a_copy_is_listed_for_staff_and_shown_side_by_side(course, sit):
    for student, sample in ("ann", "copied-original"), ("bob", "copied-renamed"):
        code = (SAMPLE_CLASS / sample / "solution.py").read_text(encoding="utf-8")
        course.submit(f"{student}/", f"{code}\n{course.RIGHT}")
    assert "Pairs with similar work: 1" in course.grade().stdout
    assert course.column("similar.csv", "student_b", key="student_a") == {"ann": "bob"}
    assert "Similar work" in (course.results / "index.html").read_text(encoding="utf-8")
    assert "bob" not in course.report("ann")
    (seat := sit()).get("similar")
    sides = seat.get(seat.find(r'/(similar/\w+)"')).split("<section>")[1:]
    assert ["<mark data-line" in side for side in sides] == [True, True]
    course.run("remove", "bob", "--from", "results")
    assert course.table("similar.csv", key="student_a") == {}
