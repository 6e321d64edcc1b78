"""Whatever a TA does, in whatever order, the export equals a fresh grading of the whole class."""

import shutil

import pytest
from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

from grader.sandbox import Sandbox

ASSIGNMENT = """
title = "Homework 1"
problems.double.points = 6
problems.concepts = { points = 9, questions = ["why"] }
late = { deadline = 2026-10-05T23:59:00Z, penalty_per_day = 0.25 }
"""
BANK = """
[why]
kind = "written"
title = "Why"
text = "Why?"
sentences = [1, 3]
key.rubric = {{ First = {}, Second = {} }}
"""
STUDENTS = "ann", "bo", "cy"
students, weights = st.sampled_from(STUDENTS), st.tuples(st.integers(1, 4), st.integers(1, 4))


@pytest.fixture
def one_sandbox(sandbox, monkeypatch):
    """Starting one for each of hundreds of commands would be most of the cost."""

    class Shared(Sandbox):
        def __enter__(self):
            return sandbox

        def __exit__(self, *_):
            pass

    monkeypatch.setattr("grader.batch.job.Sandbox", Shared)


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


class Week(RuleBasedStateMachine):
    """`class` has the students' latest work, and `given` what the grader was last shown."""

    def __init__(self, course, compared):
        super().__init__()
        self.course, self.compared = course, compared

    @initialize()
    def begin(self):
        course = self.course
        write(course.assignment, ASSIGNMENT)
        write(course.home / "roster.txt", "\n".join(["id", *STUDENTS]))
        self.edit_the_rubric((1, 1))
        for student in STUDENTS:
            self.edit_a_submission(student, "RIGHT", "One reason.")
        self.options = "--assignment", "homework.toml", "--roster", "roster.txt"
        self.grade(STUDENTS[:2], *self.options)
        self.stale = course.decisions.read_bytes()
        self.review("a")

    def grade(self, some, *options):
        home = self.course.home
        shutil.rmtree(home / "upload", ignore_errors=True)
        for student in some:
            for to in "upload", "given":
                shutil.copytree(home / "class" / student, home / to / student, dirs_exist_ok=True)
        self.course.rerun("upload", "--trust-submissions", *options)
        self.graded_weights = self.weights

    @rule(some=st.sets(students, min_size=1).map(sorted) | st.just(STUDENTS))
    def grade_the_class_or_some(self, some):
        self.grade(some)

    @rule(student=students, problem=st.sampled_from(["double", "concepts"]))
    def grade_one_problem(self, student, problem):
        self.grade([student], "--problem", problem)

    @rule(
        student=students,
        code=st.sampled_from(["RIGHT", "SQUARES"]),
        answer=st.sampled_from(["One reason.", "Another reason.", ""]),
    )
    def edit_a_submission(self, student, code, answer):
        folder = self.course.home / "class" / student
        write(folder / "solution.py", getattr(self.course, code))
        write(folder / "answers.yaml", f"why: {answer}")

    @rule(weights=weights)
    def edit_the_rubric(self, weights):
        self.weights = weights
        write(self.course.home / "banks/own.toml", BANK.format(*weights))

    @rule(typed=st.sampled_from(["a", "b", "all", "2"]))
    def review(self, typed):
        self.course.run("review", "results", input=f"{typed}\n\n" * 2)

    @rule(
        student=students,
        item=st.sampled_from(["double", "double/small", "total", "bonus", "days-late"]),
        value=st.none() | st.integers(0, 2),
    )
    def type_or_delete_a_decision(self, student, item, value):
        # As a spreadsheet would, opened after the grader has seen the last edit.
        self.course.run("review", "results", input="")
        rows = self.course.decisions.read_text(encoding="utf-8").splitlines()
        rows = [row for row in rows if not row.startswith(f"{student},{item},")]
        rows += [] if value is None else [f"{student},{item},{value}"]
        write(self.course.decisions, "\n".join([*rows, ""]))

    @rule()
    def save_a_stale_copy_and_restore(self):
        self.course.run("review", "results", input="")
        before = self.decided()
        self.course.decisions.write_bytes(self.stale)
        self.course.run("restore", "results")
        assert self.decided() >= before

    def decided(self):
        return set(self.course.decisions.read_text(encoding="utf-8").splitlines()[1:])

    @rule()
    def export(self):
        course = self.course

        if self.weights != self.graded_weights:
            assert "has been edited" in course.run("export", "results", status=2).stderr
            course.rerun("--trust-submissions")
            self.graded_weights = self.weights
        marks = course.marks()
        shutil.rmtree(course.home / "fresh", ignore_errors=True)
        (course.home / "fresh").mkdir()
        shutil.copy(course.decisions, course.home / "fresh")
        fresh = "--out", "fresh", "--jobs", 1, "--trust-submissions"
        course.run("grade", "given", *self.options, *fresh)
        assert marks == course.marks("fresh")
        self.compared.extend(marks.values())

    def teardown(self):
        if hasattr(self, "stale"):
            self.export()


def test_the_export_equals_a_fresh_grading(new_course, one_sandbox):
    compared = []
    limits = settings(
        max_examples=10,
        stateful_step_count=15,
        deadline=None,
        database=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(seed(0)(lambda: Week(new_course(), compared)), settings=limits)
    assert len(set(compared)) > 5
