"""Homework experiments: run a rule many times, and report one number about the runs."""

from grader.questions.experiments.datasets import datasets
from grader.questions.experiments.experiment import Experiment, Setup
from grader.questions.experiments.ranges import Estimate
from grader.questions.experiments.sample import estimate

__all__ = ["Estimate", "Experiment", "Setup", "datasets", "estimate"]
