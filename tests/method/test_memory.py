"""A batch makes cases for each wrong program, and must not keep them all."""

import gc
import weakref

import numpy as np

from grader.judge.case import Case
from grader.judge.distribution import distribution_of
from grader.linear.learner import Learner


def test_a_law_is_worked_out_once_and_goes_with_its_case():
    alive = weakref.WeakSet()
    for x in range(1, 501):
        case = Case({"X": np.array([[1.0, x]]), "y": np.ones(1)})
        assert distribution_of(Learner(), case) is distribution_of(Learner(), case)
        alive.add(case)
    gc.collect()
    assert len(alive) < 100
