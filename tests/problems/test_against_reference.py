"""Each plain reference implementation gives answers that its problem's algorithm allows."""

import numpy as np
import pytest

from grader.course.problem import problem_folders, read_problem
from grader.grading.assignments import load_assignment
from grader.judge.checks.definition import checks_in
from grader.sandbox.values import plain
from reference import neighbours, perceptrons, pla, pocket, trees, winnow

FUNCTIONS = {name: f for name, at in problem_folders().items() if (f := read_problem(at).function)}


@pytest.mark.parametrize("problem", FUNCTIONS)
def test_the_reference_follows_a_reading_of_the_statement(problem):
    modules = neighbours, perceptrons, pla, pocket, trees, winnow
    function = next(vars(m)[FUNCTIONS[problem]] for m in modules if FUNCTIONS[problem] in vars(m))
    (task,) = load_assignment(problems=[problem]).tasks
    subject, rng = (
        checks_in(task.problem.folder)[0].exercise.subject(task),
        np.random.default_rng(0),
    )
    answers = [
        (case, subject.read(plain(function(*case.given(rng)))[0], case))
        for case, runs in subject.opening
        for _ in range(min(runs, 5))
    ]

    def allows(reading, case, answer):
        counts = {tally.updates for tally in reading.distribution(case).tallies_of(answer.values)}
        return reading.chance(case, answer.values) and answer.updates in {None, *counts}

    assert any(all(allows(reading, *each) for each in answers) for reading in subject.allowed)
